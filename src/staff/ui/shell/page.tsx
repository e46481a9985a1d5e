import { Group, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { useSession } from '../api/session.ts';
import { shell } from '../messages/shell.ts';
import { Banner } from './banner.tsx';
import { lastAddressOf } from './last-address.ts';
import { type MenuPlace, useMenu } from './menu.ts';
import classes from './page.module.css';

function usePageTitle(title: string): void {
  const user = useSession().data?.user;
  useDocumentTitle(`${title} | ${shell.title(user?.systemName ?? shell.product)}`);
}

export interface Crumb {
  label: string;
  to: string;
}

export interface PageProps {
  title: string;
  /** Heads the page in place of the title, such as a person's name. It stays out of the browser's history. */
  heading?: ReactNode;
  /** Quiet words or tags after the heading, which say what the page is about. */
  subject?: ReactNode;
  /** The pages above this one. */
  crumbs?: Crumb[];
  /** The company whose menu stands beside the page. Without it, the user's own does. */
  menu?: MenuPlace;
  /** Buttons beside the title. */
  actions?: ReactNode;
  /** Links to the sibling pages, under the heading. */
  tabs?: ReactNode;
  children: ReactNode;
}

function Breadcrumbs({ crumbs, title }: { crumbs: Crumb[]; title: string }): ReactNode {
  const { pathname } = useLocation();
  const ownCrumb = crumbs.find((crumb) => crumb.to === pathname);
  const above = crumbs.filter((crumb) => crumb !== ownCrumb);
  // A top page still shows its single crumb, so that the heading below stays in one place between pages.
  if (crumbs.length === 0) return null;

  return (
    <nav aria-label={shell.breadcrumbs}>
      <ol className={classes.crumbs}>
        {above.map(({ label, to }) => (
          <li key={to}>
            <Link to={lastAddressOf(to)}>{label}</Link>
          </li>
        ))}
        <li aria-current="page" data-repeats-heading={!ownCrumb || undefined}>
          {ownCrumb?.label ?? title}
        </li>
      </ol>
    </nav>
  );
}

export function Page(props: PageProps): ReactNode {
  const { title, heading = title, subject, crumbs = [], menu, actions, tabs, children } = props;
  usePageTitle(title);
  useMenu(menu);

  return (
    <>
      <div className={classes.head}>
        <Breadcrumbs crumbs={crumbs} title={title} />
        <div className={classes.titleRow}>
          <Title order={1}>{heading}</Title>
          {subject && <div className={classes.subject}>{subject}</div>}
          {actions && (
            <Group gap="xs" className={classes.actions}>
              {actions}
            </Group>
          )}
        </div>
        {tabs}
      </div>
      <Banner />
      {children}
    </>
  );
}
