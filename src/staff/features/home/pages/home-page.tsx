import type { ReactNode } from 'react';
import type { Role } from '../../../../domain/access/abilities.ts';
import { useUser } from '../../../ui/api/session.ts';
import { LinkButton } from '../../../ui/buttons.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { ownCrumbs } from '../../../ui/shell/frames.tsx';
import { ownMenu } from '../../../ui/shell/own-menu.ts';
import { Page } from '../../../ui/shell/page.tsx';
import { homeOf } from '../../../ui/shell/paths.ts';
import { customers } from '../../customers/messages.ts';
import { NewsPanel } from '../../news/news-panel.tsx';
import { partners } from '../../partners/messages.ts';
import { tests } from '../../tests/messages.ts';
import { home } from '../messages.ts';
import { homePaths } from '../paths.ts';
import { TopicList } from '../topic-list.tsx';

const listNames: Record<Role, string> = {
  admin: partners.list,
  partner: customers.list,
  customer: tests.list,
};

export function HomePage(): ReactNode {
  const user = useUser();
  const toList = (
    <LinkButton variant="filled" to={homeOf(user)}>
      {home.open(listNames[user.role])}
    </LinkButton>
  );

  return (
    <Page
      title={home.title}
      subject={user.companyName ?? undefined}
      // The admin's first crumb reads HOME and means the partner list, which would confuse here.
      crumbs={user.companyName ? ownCrumbs(user) : [{ label: home.title, to: homePaths.home }]}
      menu={ownMenu(user)}
      actions={toList}
    >
      <Panel title={home.today}>
        <TopicList />
      </Panel>
      {user.role !== 'admin' && <NewsPanel />}
    </Page>
  );
}
