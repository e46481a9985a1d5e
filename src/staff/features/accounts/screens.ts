import { IconUserCheck, IconUserCog, IconUserShield, IconUsers } from '@tabler/icons-react';
import type { Screen } from '../../ui/shell/screen.ts';
import { accounts } from './messages.ts';
import { accountPaths } from './paths.ts';

export const accountScreens: Screen[] = [
  {
    path: accountPaths.ownAccount,
    access: 'session.use',
    page: async () => (await import('./pages/own-account-page.tsx')).OwnAccountPage,
  },
  {
    path: accountPaths.adminAccounts,
    access: 'admins.manage',
    page: async () => (await import('./pages/account-list-pages.tsx')).AdminEntriesPage,
    menu: {
      name: 'admin',
      group: 'settings',
      position: 1,
      label: accounts.list.adminTitle,
      icon: IconUserCog,
    },
  },
  {
    path: accountPaths.partnerAccounts(':id'),
    access: 'partnerAccounts.manage',
    page: async () => (await import('./pages/account-list-pages.tsx')).PartnerAccountsPage,
    menu: { name: 'partner', group: 'settings', position: 6, label: accounts.list.title, icon: IconUsers },
  },
  {
    path: accountPaths.customerAccounts(':id'),
    access: 'accounts.manage',
    page: async () => (await import('./pages/account-list-pages.tsx')).CustomerAccountsPage,
    menu: { name: 'customer', group: 'settings', position: 5, label: accounts.list.title, icon: IconUsers },
  },
  {
    path: accountPaths.examineeSignIns,
    access: 'signIns.manage',
    page: async () => (await import('./pages/examinee-sign-ins-page.tsx')).ExamineeSignInsPage,
    menu: {
      name: 'admin',
      group: 'logs',
      position: 10,
      label: accounts.status.examineeTitle,
      icon: IconUserCheck,
    },
  },
  {
    path: accountPaths.staffSignIns,
    access: 'signIns.manage',
    page: async () => (await import('./pages/staff-sign-ins-page.tsx')).StaffSignInsPage,
    menu: {
      name: 'admin',
      group: 'logs',
      position: 11,
      label: accounts.status.staffTitle,
      icon: IconUserShield,
    },
  },
];
