import { IconRulerMeasure } from '@tabler/icons-react';
import type { Screen } from '../../ui/shell/screen.ts';
import { norms } from './messages.ts';
import { normPaths } from './paths.ts';

export const normScreens: Screen[] = [
  {
    path: normPaths.ownNorms(':id'),
    access: 'norms.manage',
    page: async () => (await import('./pages/norm-list-pages.tsx')).OwnNormsPage,
    menu: { name: 'customer', group: 'analysis', position: 4.4, label: norms.title, icon: IconRulerMeasure },
  },
  {
    path: normPaths.ownNorm(':id', ':versionId', ':normId'),
    access: 'norms.manage',
    page: async () => (await import('./pages/norm-comparison-pages.tsx')).OwnNormPage,
  },
  {
    path: normPaths.publisherNorms(':id'),
    access: 'instruments.manage',
    page: async () => (await import('./pages/norm-list-pages.tsx')).PublisherNormsPage,
  },
  {
    path: normPaths.publisherNorm(':id', ':normId'),
    access: 'instruments.manage',
    page: async () => (await import('./pages/norm-comparison-pages.tsx')).PublisherNormPage,
  },
  {
    path: normPaths.rescoring(':id', ':testId'),
    access: 'tests.rescore',
    page: async () => (await import('./pages/rescoring-page.tsx')).RescoringPage,
  },
];
