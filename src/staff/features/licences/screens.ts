import { IconChartBar, IconLicense } from '@tabler/icons-react';
import type { Screen } from '../../ui/shell/screen.ts';
import { executions, ledger } from './messages.ts';
import { licencePaths } from './paths.ts';

export const licenceScreens: Screen[] = [
  {
    path: licencePaths.ledger,
    access: 'partners.manage',
    page: async () => (await import('./pages/ledger-page.tsx')).LedgerPage,
    menu: { name: 'admin', group: 'sales', position: 8, label: ledger.title, icon: IconLicense },
  },
  {
    path: licencePaths.executionCounts(':id'),
    access: 'licences.read',
    page: async () => (await import('./pages/execution-counts-page.tsx')).ExecutionCountsPage,
    menu: { name: 'partner', group: 'sales', position: 5, label: executions.title, icon: IconChartBar },
  },
];
