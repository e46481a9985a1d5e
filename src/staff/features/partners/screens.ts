import { IconBuildingCog, IconBuildingPlus, IconBuildingStore } from '@tabler/icons-react';
import { companies } from '../../ui/messages/companies.ts';
import type { Screen } from '../../ui/shell/screen.ts';
import { partners } from './messages.ts';
import { partnerPaths } from './paths.ts';

export const partnerScreens: Screen[] = [
  {
    path: partnerPaths.list,
    access: 'partners.manage',
    page: async () => (await import('./pages/partner-list-page.tsx')).PartnerListPage,
    menu: { name: 'admin', group: 'companies', position: 0, label: partners.list, icon: IconBuildingStore },
  },
  {
    path: partnerPaths.add,
    access: 'partners.manage',
    page: async () => (await import('./pages/partner-form-pages.tsx')).AddPartnerPage,
    menu: { name: 'admin', group: 'companies', position: 2, label: partners.add, icon: IconBuildingPlus },
  },
  {
    path: partnerPaths.edit(':id'),
    access: 'partners.editDetails',
    page: async () => (await import('./pages/partner-form-pages.tsx')).EditPartnerPage,
  },
  {
    path: partnerPaths.editOwn(':id'),
    access: 'partners.editDetails',
    page: async () => (await import('./pages/own-details-page.tsx')).OwnDetailsPage,
    menu: { name: 'partner', group: 'settings', position: 1, label: companies.edit, icon: IconBuildingCog },
  },
];
