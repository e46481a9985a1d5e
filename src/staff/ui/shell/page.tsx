import { Group, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { useSession } from '../api/session.ts';
import { shell } from '../messages/shell.ts';
import { Banner } from './banner.tsx';
import { lastAddressOf } from './last-address.ts';
import { Menu, type MenuProps } from './menu.tsx';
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
  /** The name of the company or test that the page is about. */
  subject?: string;
  /** The pages above this one. */
  crumbs?: Crumb[];
  menu?: MenuProps;
  /** Buttons beside the title. */
  actions?: ReactNode;
  children: ReactNode;
}

function Breadcrumbs({ crumbs, title }: { crumbs: Crumb[]; title: string }): ReactNode {
  const { pathname } = useLocation();
  const ownCrumb = crumbs.find((crumb) => crumb.to === pathname);
  const above = crumbs.filter((crumb) => crumb !== ownCrumb);
  // A top page still shows its single crumb, so that the menu below stays in one place between pages.
  if (crumbs.length === 0) return null;

  return (
    <nav aria-label={shell.breadcrumbs}>
      <ol className={classes.crumbs}>
        {above.map(({ label, to }) => (
          <li key={to}>
            <Link to={lastAddressOf(to)}>{label}</Link>
          </li>
        ))}
        <li aria-current="page">{ownCrumb?.label ?? title}</li>
      </ol>
    </nav>
  );
}

export function Page({ title, subject, crumbs = [], menu, actions, children }: PageProps): ReactNode {
  usePageTitle(title);

  return (
    <>
      <div className={classes.head}>
        <Breadcrumbs crumbs={crumbs} title={title} />
        {menu && <Menu {...menu} />}
        <Group justify="space-between" align="flex-end">
          <div>
            {subject && <div className={classes.subject}>{subject}</div>}
            <Title order={1}>{title}</Title>
          </div>
          {actions && <Group gap="xs">{actions}</Group>}
        </Group>
        <Banner />
      </div>
      {children}
    </>
  );
}
