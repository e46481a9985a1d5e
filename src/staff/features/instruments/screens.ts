import { IconPackageImport, IconPackages } from '@tabler/icons-react';
import type { Screen } from '../../ui/shell/screen.ts';
import { instruments } from './messages.ts';
import { instrumentPaths } from './paths.ts';

const access = 'instruments.manage';

export const instrumentScreens: Screen[] = [
  {
    path: instrumentPaths.list,
    access,
    page: async () => (await import('./pages/instrument-list-page.tsx')).InstrumentListPage,
    menu: { name: 'admin', group: 'instruments', position: 21, label: instruments.title, icon: IconPackages },
  },
  {
    path: instrumentPaths.upload,
    access,
    page: async () => (await import('./pages/upload-page.tsx')).UploadPage,
    menu: {
      name: 'admin',
      group: 'instruments',
      position: 22,
      label: instruments.uploadTitle,
      icon: IconPackageImport,
    },
  },
  {
    path: instrumentPaths.version(':id'),
    access,
    page: async () => (await import('./pages/version-page.tsx')).VersionPage,
  },
];
