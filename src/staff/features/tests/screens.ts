import { IconClipboardList, IconClipboardPlus } from '@tabler/icons-react';
import type { Screen } from '../../ui/shell/screen.ts';
import { tests } from './messages.ts';
import { testPaths } from './paths.ts';

export const testScreens: Screen[] = [
  {
    path: testPaths.list(':id'),
    access: 'tests.read',
    page: async () => (await import('./pages/test-list-page.tsx')).TestListPage,
    menu: { name: 'customer', group: 'tests', position: 0, label: tests.list, icon: IconClipboardList },
  },
  {
    path: testPaths.add(':id'),
    access: 'tests.create',
    page: async () => (await import('./pages/new-test-pages.tsx')).AddTestPage,
    menu: { name: 'customer', group: 'tests', position: 1, label: tests.add, icon: IconClipboardPlus },
  },
  {
    path: testPaths.edit(':id', ':testId'),
    access: 'tests.manage',
    page: async () => (await import('./pages/edit-test-page.tsx')).EditTestPage,
  },
  {
    path: testPaths.copy(':id', ':testId'),
    access: 'tests.create',
    page: async () => (await import('./pages/new-test-pages.tsx')).CopyTestPage,
  },
  {
    path: testPaths.delete(':id', ':testId'),
    access: 'tests.delete',
    page: async () => (await import('./pages/delete-test-page.tsx')).DeleteTestPage,
  },
];
