import type { ReactNode } from 'react';
import { useUser } from '../../../ui/api/session.ts';
import { Panel } from '../../../ui/panel.tsx';
import { ownCrumbs } from '../../../ui/shell/frames.tsx';
import { ownMenu } from '../../../ui/shell/own-menu.ts';
import { Page } from '../../../ui/shell/page.tsx';
import { ExamineeSearch } from '../examinee-search.tsx';
import { examinees } from '../messages.ts';

export function SearchPage(): ReactNode {
  const user = useUser();

  return (
    <Page
      title={examinees.search.title}
      subject={user.companyName ?? undefined}
      crumbs={ownCrumbs(user)}
      menu={ownMenu(user)}
    >
      <Panel>
        <ExamineeSearch />
      </Panel>
    </Page>
  );
}
