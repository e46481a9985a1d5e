import { useDocumentTitle } from '@mantine/hooks';
import { useSession } from '../api/session.ts';
import { shell } from '../messages/shell.ts';

export function usePageTitle(title: string): void {
  const user = useSession().data?.user;
  useDocumentTitle(`${title} | ${shell.title(user?.systemName ?? shell.product)}`);
}
