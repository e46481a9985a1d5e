import { IconCalendarEvent, IconMessageUser } from '@tabler/icons-react';
import type { Screen } from '../../ui/shell/screen.ts';
import { interviewPaths } from './paths.ts';
import { interviewTitles } from './titles.ts';

const todayScreen = (name: 'partner' | 'customer'): Screen => ({
  path: interviewPaths.today,
  access: 'interviews.rate',
  page: async () => (await import('./pages/today-page.tsx')).TodayPage,
  menu: {
    name,
    group: 'selection',
    position: 3.4,
    label: interviewTitles.today,
    icon: IconMessageUser,
    isOwnOnly: true,
  },
});

export const interviewScreens: Screen[] = [
  todayScreen('partner'),
  todayScreen('customer'),
  {
    path: interviewPaths.sheet(':id'),
    access: 'interviews.rate',
    page: async () => (await import('./pages/sheet-page.tsx')).SheetPage,
  },
  {
    path: interviewPaths.schedule(':id'),
    access: 'interviews.manage',
    page: async () => (await import('./pages/schedule-page.tsx')).SchedulePage,
    menu: {
      name: 'customer',
      group: 'selection',
      position: 3.3,
      label: interviewTitles.schedule,
      icon: IconCalendarEvent,
    },
  },
  {
    path: interviewPaths.import(':id'),
    access: 'interviews.manage',
    page: async () => (await import('./pages/import-page.tsx')).ImportPage,
  },
  {
    path: interviewPaths.interviewers(':id'),
    access: 'accounts.manage',
    page: async () => (await import('./pages/interviewers-page.tsx')).InterviewersPage,
  },
  {
    path: interviewPaths.scales(':id'),
    access: 'interviews.manage',
    page: async () => (await import('./pages/scales-page.tsx')).ScalesPage,
  },
];
