import type { Screen } from '../../ui/shell/screen.ts';
import { slipPaths } from './paths.ts';

export const slipScreens: Screen[] = [
  {
    path: slipPaths.ofTest(':id', ':testId'),
    access: 'examinees.invite',
    page: async () => (await import('./pages/slips-page.tsx')).SlipsPage,
  },
];
