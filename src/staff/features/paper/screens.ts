import type { Screen } from '../../ui/shell/screen.ts';
import { paperPaths } from './paths.ts';

export const paperScreens: Screen[] = [
  {
    path: paperPaths.import(':id', ':testId'),
    access: 'paper.import',
    page: async () => (await import('./pages/paper-page.tsx')).PaperPage,
  },
];
