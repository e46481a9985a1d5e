import { IconFiles } from '@tabler/icons-react';
import type { Screen } from '../../ui/shell/screen.ts';
import { batches } from './messages.ts';
import { batchPaths } from './paths.ts';

export const batchScreens: Screen[] = [
  {
    path: batchPaths.ofTest(':id', ':testId'),
    access: 'reports.export',
    page: async () => (await import('./pages/test-batches-page.tsx')).TestBatchesPage,
  },
  {
    path: batchPaths.all,
    access: 'logs.read',
    page: async () => (await import('./pages/all-batches-page.tsx')).AllBatchesPage,
    menu: { name: 'admin', group: 'results', position: 13, label: batches.allTitle, icon: IconFiles },
  },
];
