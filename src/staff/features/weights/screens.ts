import { IconScale } from '@tabler/icons-react';
import type { Screen } from '../../ui/shell/screen.ts';
import { weights } from './messages.ts';
import { weightPaths } from './paths.ts';

export const weightScreens: Screen[] = [
  {
    path: weightPaths.list(':id'),
    access: 'weights.manage',
    page: async () => (await import('./pages/weight-list-page.tsx')).WeightListPage,
    menu: { name: 'customer', group: 'selection', position: 4, label: weights.menu, icon: IconScale },
  },
  {
    path: weightPaths.add(':id'),
    access: 'weights.manage',
    page: async () => (await import('./pages/weight-form-pages.tsx')).AddWeightsPage,
  },
  {
    path: weightPaths.edit(':id', ':weightId'),
    access: 'weights.manage',
    page: async () => (await import('./pages/weight-form-pages.tsx')).EditWeightsPage,
  },
];
