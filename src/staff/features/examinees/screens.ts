import { IconUserSearch } from '@tabler/icons-react';
import type { Screen } from '../../ui/shell/screen.ts';
import { examinees } from './messages.ts';
import { examineePaths } from './paths.ts';

const searchPlaces = [
  { name: 'admin', group: 'results', position: 3 },
  { name: 'partner', group: 'results', position: 8 },
  { name: 'customer', group: 'selection', position: 6 },
] as const;

export const examineeScreens: Screen[] = [
  ...searchPlaces.map(
    (place): Screen => ({
      path: examineePaths.search,
      access: 'examinees.read',
      page: async () => (await import('./pages/search-page.tsx')).SearchPage,
      menu: { ...place, label: examinees.search.title, icon: IconUserSearch, isOwnOnly: true },
    }),
  ),
  {
    path: examineePaths.list(':id', ':testId'),
    access: 'examinees.read',
    page: async () => (await import('./pages/examinee-list-page.tsx')).ExamineeListPage,
  },
  {
    path: examineePaths.profile(':id', ':testId', ':examineeId'),
    access: 'examinees.read',
    page: async () => (await import('./pages/profile-page.tsx')).ProfilePage,
  },
  {
    path: examineePaths.edit(':id', ':testId', ':examineeId'),
    access: 'examinees.edit',
    page: async () => (await import('./pages/edit-examinee-page.tsx')).EditExamineePage,
  },
];
