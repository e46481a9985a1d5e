import { IconLayoutDashboard } from '@tabler/icons-react';
import { roles } from '../../../domain/access/abilities.ts';
import type { Screen } from '../../ui/shell/screen.ts';
import { home } from './messages.ts';
import { homePaths } from './paths.ts';

export const homeScreens: Screen[] = roles.map((name) => ({
  path: homePaths.home,
  access: 'session.use',
  page: async () => (await import('./pages/home-page.tsx')).HomePage,
  menu: { name, group: 'top', position: 0, label: home.title, icon: IconLayoutDashboard, isOwnOnly: true },
}));
