import type { Screen } from '../../ui/shell/screen.ts';
import { exportPaths } from './paths.ts';

export const exportScreens: Screen[] = [
  {
    path: exportPaths.ofTest(':id', ':testId'),
    access: 'results.export',
    page: async () => (await import('./pages/exports-page.tsx')).ExportsPage,
  },
];
