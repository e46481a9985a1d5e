import { IconPlugConnected } from '@tabler/icons-react';
import type { Screen } from '../../ui/shell/screen.ts';
import { integrationTitle as label } from './messages.ts';
import { integrationPaths } from './paths.ts';

export const integrationScreens: Screen[] = [
  {
    path: integrationPaths.ofPartner(':id'),
    access: 'partnerIntegration.manage',
    page: async () => (await import('./pages/integration-pages.tsx')).PartnerIntegrationPage,
    menu: { name: 'partner', group: 'settings', position: 9, label, icon: IconPlugConnected },
  },
  {
    path: integrationPaths.ofCustomer(':id'),
    access: 'integration.manage',
    page: async () => (await import('./pages/integration-pages.tsx')).CustomerIntegrationPage,
    menu: { name: 'customer', group: 'settings', position: 9, label, icon: IconPlugConnected },
  },
];
