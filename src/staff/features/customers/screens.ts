import { IconBuildingCog, IconBuildingPlus, IconBuildings } from '@tabler/icons-react';
import { companies } from '../../ui/messages/companies.ts';
import type { Screen } from '../../ui/shell/screen.ts';
import { customers } from './messages.ts';
import { customerPaths } from './paths.ts';

export const customerScreens: Screen[] = [
  {
    path: customerPaths.list(':id'),
    access: 'customers.list',
    page: async () => (await import('./pages/customer-list-page.tsx')).CustomerListPage,
    menu: { name: 'partner', group: 'companies', position: 0, label: customers.list, icon: IconBuildings },
  },
  {
    path: customerPaths.add(':id'),
    access: 'customers.manage',
    page: async () => (await import('./pages/add-customer-page.tsx')).AddCustomerPage,
    menu: { name: 'partner', group: 'companies', position: 2, label: customers.add, icon: IconBuildingPlus },
  },
  {
    path: `${customerPaths.edit(':id', ':editid?')}/:typeString?`,
    access: 'customers.manage',
    page: async () => (await import('./pages/edit-customer-page.tsx')).EditCustomerPage,
    menu: {
      name: 'customer',
      group: 'settings',
      position: 2,
      label: companies.edit,
      icon: IconBuildingCog,
      path: customerPaths.edit(':partnerId', ':id', 'test'),
    },
  },
];
