import type { Screen } from '../../ui/shell/screen.ts';
import { invitationPaths } from './paths.ts';

export const invitationScreens: Screen[] = [
  {
    path: invitationPaths.ofTest(':id', ':testId'),
    access: 'examinees.invite',
    page: async () => (await import('./pages/invitations-page.tsx')).InvitationsPage,
  },
];
