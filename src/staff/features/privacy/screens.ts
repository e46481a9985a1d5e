import { IconShieldLock } from '@tabler/icons-react';
import type { Screen } from '../../ui/shell/screen.ts';
import { privacy } from './messages.ts';
import { privacyPaths } from './paths.ts';

export const privacyScreens: Screen[] = [
  {
    path: privacyPaths.retention(':id'),
    access: 'privacy.manage',
    page: async () => (await import('./pages/retention-page.tsx')).RetentionPage,
    menu: {
      name: 'customer',
      group: 'settings',
      position: 8,
      label: privacy.retention.menu,
      icon: IconShieldLock,
    },
  },
];
