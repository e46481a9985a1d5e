import { IconClipboardCheck } from '@tabler/icons-react';
import type { Screen } from '../../ui/shell/screen.ts';
import { applications } from './messages.ts';
import { applicationPaths } from './paths.ts';

const entry = { label: applications.title, icon: IconClipboardCheck };

export const applicationScreens: Screen[] = [
  {
    path: applicationPaths.ofCustomer(':id'),
    access: 'applications.use',
    page: async () => (await import('./pages/application-list-pages.tsx')).CustomerApplicationsPage,
    menu: { name: 'customer', group: 'tests', position: 1.5, ...entry },
  },
  {
    path: applicationPaths.add(':id'),
    access: 'applications.send',
    page: async () => (await import('./pages/apply-page.tsx')).ApplyPage,
  },
  {
    path: applicationPaths.ofPartner(':id'),
    access: 'applications.decide',
    page: async () => (await import('./pages/application-list-pages.tsx')).PartnerApplicationsPage,
    menu: { name: 'partner', group: 'companies', position: 9, ...entry },
  },
];
