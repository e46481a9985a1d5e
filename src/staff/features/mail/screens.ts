import { IconMail } from '@tabler/icons-react';
import type { Screen } from '../../ui/shell/screen.ts';
import { mail } from './messages.ts';
import { mailPaths } from './paths.ts';

export const mailScreens: Screen[] = [
  {
    path: mailPaths.outbox,
    access: 'outbox.read',
    page: async () => (await import('./pages/outbox-page.tsx')).OutboxPage,
    menu: { name: 'admin', group: 'messages', position: 15, label: mail.title, icon: IconMail },
  },
];
