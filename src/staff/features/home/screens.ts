import type { Screen } from '../../ui/shell/screen.ts';
import { homePaths } from './paths.ts';

export const homeScreens: Screen[] = [
  {
    path: homePaths.home,
    access: 'session.use',
    page: async () => (await import('./pages/home-page.tsx')).HomePage,
  },
];
