import { IconSpeakerphone } from '@tabler/icons-react';
import type { Screen } from '../../ui/shell/screen.ts';
import { news } from './messages.ts';
import { newsPaths } from './paths.ts';

export const newsScreens: Screen[] = [
  {
    path: newsPaths.list,
    access: 'news.write',
    page: async () => (await import('./pages/news-page.tsx')).NewsPage,
    menu: { name: 'admin', group: 'messages', position: 9, label: news.title, icon: IconSpeakerphone },
  },
];
