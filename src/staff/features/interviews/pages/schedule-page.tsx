import { IconCircleCheck } from '@tabler/icons-react';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Reply } from '../../../../contract/call.ts';
import { interviewCalls } from '../../../../contract/interviews.ts';
import { parseDate } from '../../../../domain/time/plain-date.ts';
import { useAddressValue, usePathParam } from '../../../ui/address.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { LinkButton } from '../../../ui/buttons.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { EmptyState } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { CustomerFrame } from '../../../ui/shell/frames.tsx';
import { useFilters } from '../../../ui/table/filters.ts';
import { DayStrip } from '../day-strip.tsx';
import { interviewerOf, interviews } from '../messages.ts';
import { interviewPaths } from '../paths.ts';
import classes from '../schedule.module.css';
import { ScheduleTable, scheduleFilters } from '../schedule-table.tsx';
import { interviewTitles } from '../titles.ts';

type Days = Reply<typeof interviewCalls.getInterviewDays>;

const texts = interviews.schedule;

/** The day's interviewers with how many each has rated. A name narrows the table to that interviewer. */
function InterviewerList({
  date,
  interviewers,
  chosenId,
}: Days & { chosenId: string | undefined }): ReactNode {
  return (
    <nav aria-label={interviews.interviewer} className={classes.interviewers}>
      <Link to={`?date=${date}`} aria-current={chosenId === undefined}>
        {texts.everyone}
      </Link>
      {interviewers.map(({ accountId, name, ratedCount, total }) => (
        <Link
          key={accountId}
          to={`?date=${date}&interviewer=${accountId}`}
          aria-current={accountId === chosenId}
        >
          {interviewerOf(name)}
          <span data-done={ratedCount === total || undefined}>
            {ratedCount === total && <IconCircleCheck size={16} aria-hidden />}
            {interviews.progress({ ratedCount, total })}
          </span>
        </Link>
      ))}
    </nav>
  );
}

function Schedule({ customerId, overview }: { customerId: string; overview: Days }): ReactNode {
  const values = useFilters(scheduleFilters);
  const [askedId] = useAddressValue('interviewer');
  if (overview.days.length === 0) {
    return (
      <Panel>
        <EmptyState title={texts.empty}>{texts.emptyNext}</EmptyState>
      </Panel>
    );
  }
  // A search looks for one person's interviews, whichever their day and interviewer.
  const date = values.search ? undefined : overview.date;
  const accountId = date && overview.interviewers.find((each) => each.accountId === askedId)?.accountId;

  return (
    <>
      <DayStrip days={overview.days} today={overview.today} date={date} />
      <div className={classes.schedule}>
        {date && overview.interviewers.length > 0 && <InterviewerList {...overview} chosenId={accountId} />}
        <Panel>
          <ScheduleTable customerId={customerId} date={date} accountId={accountId} values={values} />
        </Panel>
      </div>
    </>
  );
}

export function SchedulePage(): ReactNode {
  const id = usePathParam('id');
  const date = parseDate(useAddressValue('date')[0]) ?? undefined;
  const request = { params: { id }, query: { date } };
  const query = useCall(interviewCalls.getInterviewDays, request, { placeholderData: keepPreviousData });

  return (
    <CustomerFrame
      title={interviewTitles.schedule}
      actions={
        <>
          <LinkButton to={interviewPaths.interviewers(id)}>{interviews.add.open}</LinkButton>
          <LinkButton to={interviewPaths.scales(id)}>{interviews.scales.open}</LinkButton>
          <LinkButton variant="filled" to={interviewPaths.import(id)}>
            {interviews.import.open}
          </LinkButton>
        </>
      }
    >
      {() => <Loaded query={query}>{(overview) => <Schedule customerId={id} overview={overview} />}</Loaded>}
    </CustomerFrame>
  );
}
