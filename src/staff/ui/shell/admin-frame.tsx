import type { ReactNode } from 'react';
import { useUser } from '../api/session.ts';
import { adminCrumbs } from './frames.tsx';
import { Page, type PageProps } from './page.tsx';

/** A page under the admin's menu. */
export function AdminFrame(props: Pick<PageProps, 'title' | 'subject' | 'actions' | 'children'>): ReactNode {
  return <Page crumbs={adminCrumbs(useUser())} menu={{ name: 'admin' }} {...props} />;
}
