import { IconChecklist, IconUsers } from '@tabler/icons-react';
import type { Screen } from '../../ui/shell/screen.ts';
import { decisions, screening } from './messages.ts';
import { screeningPaths } from './paths.ts';

export const screeningScreens: Screen[] = [
  {
    path: screeningPaths.candidates(':id'),
    access: 'examinees.read',
    page: async () => (await import('./pages/candidates-page.tsx')).CandidatesPage,
    menu: { name: 'customer', group: 'selection', position: 3.1, label: screening.title, icon: IconUsers },
  },
  {
    path: screeningPaths.decisions(':id'),
    access: 'examinees.decide',
    page: async () => (await import('./pages/decisions-page.tsx')).DecisionsPage,
    menu: {
      name: 'customer',
      group: 'selection',
      position: 3.2,
      label: decisions.title,
      icon: IconChecklist,
    },
  },
];
