import { type ReactNode, useId } from 'react';
import { Link, useLocation } from 'react-router';
import type { User } from '../../../contract/accounts.ts';
import { homeCalls, type Topic } from '../../../contract/home.ts';
import { useUser } from '../../ui/api/session.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { TextLink } from '../../ui/buttons.tsx';
import { homeOf } from '../../ui/shell/paths.ts';
import classes from './home.module.css';
import { home } from './messages.ts';
import { homePaths } from './paths.ts';
import { summaryOf } from './summaries.ts';
import { TopicIcon } from './topic-icon.tsx';

/** A topic with one alert leads straight to it. */
function destination({ matters: [first, ...others] }: Topic, user: User): string {
  return (first && others.length === 0 && summaryOf(first, user).to) || homePaths.home;
}

/**
 * The home page's topics in one row, above the list where the user lands, and then the children. A viewer's list
 * already shows their topics.
 */
export function TopicStrip({ children }: { children?: ReactNode }): ReactNode {
  const user = useUser();
  const titleId = useId();
  const enabled = useLocation().pathname === homeOf(user) && user.duty !== 'viewer';
  const { data, isError } = useCall(homeCalls.getHome, {}, { enabled });
  if (!enabled) return children;

  // The strip is drawn even while loading, so that the list below does not jump.
  return (
    <section className={classes.strip} aria-labelledby={titleId}>
      <strong id={titleId}>{home.today}</strong>
      <ul>
        {data?.topics.map((topic) => (
          <li key={topic.kind}>
            <Link to={destination(topic, user)}>
              <TopicIcon kind={topic.kind} />
              {home.topics[topic.kind].title}
            </Link>
          </li>
        ))}
        {data?.topics.length === 0 && <li>{home.nothing}</li>}
        {isError && <li>{home.unknown}</li>}
      </ul>
      <TextLink to={homePaths.home}>{home.showAll}</TextLink>
      {children}
    </section>
  );
}
