import type { Screen } from '../../ui/shell/screen.ts';
import { rosterPaths } from './paths.ts';

export const rosterScreens: Screen[] = [
  {
    path: rosterPaths.import(':id', ':testId'),
    access: 'rosters.import',
    page: async () => (await import('./pages/roster-page.tsx')).RosterPage,
  },
];
