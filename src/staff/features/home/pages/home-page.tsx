import { Text, Title } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { homeCalls, type Topic } from '../../../../contract/home.ts';
import type { Role } from '../../../../domain/access/abilities.ts';
import { useUser } from '../../../ui/api/session.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { LinkButton } from '../../../ui/buttons.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { EmptyState } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { ownCrumbs } from '../../../ui/shell/frames.tsx';
import { Page } from '../../../ui/shell/page.tsx';
import { homeOf } from '../../../ui/shell/paths.ts';
import { customers } from '../../customers/messages.ts';
import { interviewTitles } from '../../interviews/titles.ts';
import { NewsPanel } from '../../news/news-panel.tsx';
import { partners } from '../../partners/messages.ts';
import { tests } from '../../tests/messages.ts';
import classes from '../home.module.css';
import { home } from '../messages.ts';
import { MonthlyFigures } from '../monthly-figures.tsx';
import { homePaths } from '../paths.ts';
import { PausedTest } from '../paused-test.tsx';
import { type Summary, summaryOf } from '../summaries.ts';
import { TopicIcon } from '../topic-icon.tsx';

function SummaryRow({ subject, detail, to }: Summary): ReactNode {
  const words = (
    <>
      <strong>{subject}</strong> <span>{detail}</span>
    </>
  );
  if (!to) return <div className={classes.row}>{words}</div>;

  return (
    <Link to={to} className={classes.row}>
      {words}
      <IconChevronRight size={18} aria-hidden />
    </Link>
  );
}

function TopicSection({ kind, matters: alerts, hasMore }: Topic): ReactNode {
  const user = useUser();
  const { title, advice } = home.topics[kind];

  return (
    <section className={classes.topic} aria-label={title}>
      <header>
        <TopicIcon kind={kind} />
        <div>
          <Title order={3}>{title}</Title>
          <Text size="sm" c="dimmed">
            {advice}
          </Text>
        </div>
      </header>
      <ul>
        {alerts.map((alert) => (
          <li key={JSON.stringify(alert)}>
            {alert.kind === 'pausedIds' ? (
              <PausedTest alert={alert} />
            ) : (
              <SummaryRow {...summaryOf(alert, user)} />
            )}
          </li>
        ))}
        {hasMore && <li className={classes.more}>{home.more}</li>}
      </ul>
    </section>
  );
}

function TopicList(): ReactNode {
  const { duty } = useUser();
  return (
    <Loaded query={useCall(homeCalls.getHome, {})}>
      {({ topics }) =>
        topics.length === 0 ? (
          <EmptyState title={home.none}>{duty === 'viewer' ? home.noneAssigned : home.noneNext}</EmptyState>
        ) : (
          topics.map((topic) => <TopicSection key={topic.kind} {...topic} />)
        )
      }
    </Loaded>
  );
}

const listNames: Record<Role, string> = {
  admin: partners.list,
  partner: customers.list,
  customer: tests.list,
};

export function HomePage(): ReactNode {
  const user = useUser();
  const toList = (
    <LinkButton variant="filled" to={homeOf(user)}>
      {home.open(user.isInterviewer ? interviewTitles.today : listNames[user.role])}
    </LinkButton>
  );

  return (
    <Page
      title={home.title}
      // The admin gets this page's own crumb, because their usual first one reads HOME but leads to the partner list.
      crumbs={user.companyName ? ownCrumbs(user) : [{ label: home.title, to: homePaths.home }]}
      actions={toList}
    >
      <Panel title={home.today}>
        <TopicList />
      </Panel>
      {user.abilities.includes('figures.read') && <MonthlyFigures />}
      {user.role !== 'admin' && <NewsPanel />}
    </Page>
  );
}
