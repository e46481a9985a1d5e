import { Text, Title } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { homeCalls, type Topic } from '../../../contract/home.ts';
import { useUser } from '../../ui/api/session.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import classes from './home.module.css';
import { type Line, lineOf } from './lines.ts';
import { home } from './messages.ts';
import { PausedTest } from './paused-test.tsx';
import { TopicIcon } from './topic-icon.tsx';

function MatterLine({ subject, detail, to }: Line): ReactNode {
  const words = (
    <>
      <strong>{subject}</strong> <span>{detail}</span>
    </>
  );
  if (!to) return <div className={classes.line}>{words}</div>;

  return (
    <Link to={to} className={classes.line}>
      {words}
      <IconChevronRight size={18} aria-hidden />
    </Link>
  );
}

function TopicSection({ kind, matters, hasMore }: Topic): ReactNode {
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
        {matters.map((matter) => (
          <li key={JSON.stringify(matter)}>
            {matter.kind === 'pausedIds' ? (
              <PausedTest matter={matter} />
            ) : (
              <MatterLine {...lineOf(matter, user)} />
            )}
          </li>
        ))}
        {hasMore && <li className={classes.more}>{home.more}</li>}
      </ul>
    </section>
  );
}

export function TopicList(): ReactNode {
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
