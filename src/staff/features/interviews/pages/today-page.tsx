import { IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Reply } from '../../../../contract/call.ts';
import { type OwnInterview, ratingCalls } from '../../../../contract/interview-ratings.ts';
import { parseDate } from '../../../../domain/time/plain-date.ts';
import { useAddressValue } from '../../../ui/address.ts';
import { useUser } from '../../../ui/api/session.ts';
import { LinkButton } from '../../../ui/buttons.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { EmptyState, Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { Page } from '../../../ui/shell/page.tsx';
import { type PagedCall, usePagedCall } from '../../../ui/table/paged-table.tsx';
import { Pager } from '../../../ui/table/pager.tsx';
import { Tag } from '../../../ui/tag.tsx';
import { DayStrip } from '../day-strip.tsx';
import { interviews, nameOf } from '../messages.ts';
import { interviewPaths } from '../paths.ts';
import { interviewTitles } from '../titles.ts';
import classes from '../today.module.css';

type Day = Reply<typeof ratingCalls.listOwnInterviews>;

const texts = interviews.today;

function StateTag({ overall, hasDraft }: OwnInterview): ReactNode {
  if (hasDraft) return <Tag tone="info">{overall === null ? texts.drafted : texts.revising}</Tag>;
  if (overall === null) return <Tag>{interviews.unrated}</Tag>;
  return (
    <Tag tone="success">
      {interviews.rated}・{interviews.overall(overall)}
    </Tag>
  );
}

function PersonCard({ interview }: { interview: OwnInterview }): ReactNode {
  const { id, time, kana, headline, checks, customerName } = interview;
  const servesSeveralCompanies = useUser().role === 'partner';

  return (
    <li className={classes.card}>
      <div className={classes.top}>
        {time && <time>{time}</time>}
        <span className={classes.kana}>{kana}</span>
        <StateTag {...interview} />
      </div>
      <Link to={interviewPaths.sheet(id)} className={classes.name}>
        {nameOf(interview)}
        <IconChevronRight size={20} aria-hidden />
      </Link>
      {servesSeveralCompanies && <div className={classes.kana}>{customerName}</div>}
      {headline && <p>{headline}</p>}
      {checks.length > 0 && <p className={classes.checks}>{texts.checks(checks)}</p>}
    </li>
  );
}

function People({ day, list }: { day: Day; list: PagedCall<Day> }): ReactNode {
  const { date, today, days, items, total } = day;
  const closed = days.find((each) => each.date === date && !each.isOpen);
  const next = days.find((each) => each.date > date);
  if (items.length === 0 && !closed && next) {
    return (
      <Panel>
        <EmptyState title={texts.none(date === today)}>
          {texts.next(next.date, next.total)}
          <LinkButton mt="xs" to={`?date=${next.date}`}>
            {texts.show}
          </LinkButton>
        </EmptyState>
      </Panel>
    );
  }
  if (items.length === 0) {
    return (
      <Panel>
        <EmptyState title={closed ? texts.notOpen(closed.total) : texts.none(date === today)}>
          {closed ? texts.opensOn(date) : texts.noneNext}
        </EmptyState>
      </Panel>
    );
  }
  return (
    <>
      <ul aria-label={texts.list(date)} aria-busy={list.query.isPlaceholderData} className={classes.cards}>
        {items.map((interview) => (
          <PersonCard key={interview.id} interview={interview} />
        ))}
      </ul>
      {total > list.pageSize && (
        <Pager page={list.page} pageSize={list.pageSize} total={total} onChange={list.setPage} />
      )}
    </>
  );
}

/** Points to the earliest past day that still lacks a rating, because its forms close first. */
function Overdue({ days, today, date }: Day): ReactNode {
  const day = days.find((each) => each.date < today && each.ratedCount < each.total);
  if (!day || day.date === date) return null;
  const link = (
    <LinkButton size="sm" to={`?date=${day.date}`}>
      {texts.show}
    </LinkButton>
  );
  return (
    <Notice tone="warning" action={link}>
      {texts.overdue(day.date, day.total - day.ratedCount)}
    </Notice>
  );
}

export function TodayPage(): ReactNode {
  const date = parseDate(useAddressValue('date')[0]) ?? undefined;
  const list = usePagedCall(ratingCalls.listOwnInterviews, { query: { date } });

  return (
    <Page title={interviewTitles.today}>
      <Loaded query={list.query}>
        {(day) => (
          <>
            <DayStrip days={day.days} today={day.today} date={day.date} />
            <Overdue {...day} />
            <People day={day} list={list} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
