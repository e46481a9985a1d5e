import { IconChartHistogram } from '@tabler/icons-react';
import type { Screen } from '../../ui/shell/screen.ts';
import { analysis } from './messages.ts';
import { analysisPaths } from './paths.ts';

export const analysisScreens: Screen[] = [
  {
    path: analysisPaths.ofCustomer(':id'),
    access: 'analysis.read',
    page: async () => (await import('./pages/analysis-page.tsx')).AnalysisPage,
    menu: {
      name: 'customer',
      group: 'analysis',
      position: 4.2,
      label: analysis.title,
      icon: IconChartHistogram,
    },
  },
  {
    path: analysisPaths.ofTest(':id', ':testId'),
    access: 'analysis.read',
    page: async () => (await import('./pages/analysis-page.tsx')).TestAnalysisPage,
  },
  {
    path: analysisPaths.instrumentStatistics(':id'),
    access: 'instruments.manage',
    page: async () => (await import('./pages/statistics-page.tsx')).StatisticsPage,
  },
];
