import { IconForms } from '@tabler/icons-react';
import type { Screen } from '../../ui/shell/screen.ts';
import { fieldMenuLabel } from './messages.ts';
import { fieldPaths } from './paths.ts';

export const fieldScreens: Screen[] = [
  {
    path: fieldPaths.settings(':id'),
    access: 'examinees.edit',
    page: async () => (await import('./pages/fields-page.tsx')).FieldsPage,
    menu: { name: 'customer', group: 'settings', position: 2.5, label: fieldMenuLabel, icon: IconForms },
  },
];
