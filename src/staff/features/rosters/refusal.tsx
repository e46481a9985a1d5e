import type { ReactNode } from 'react';
import type { RosterReading } from '../../../domain/rosters/reading.ts';
import type { CallError } from '../../ui/api/send.ts';
import { Notice } from '../../ui/notice.tsx';
import { IssueTable } from '../../ui/table/long-table.tsx';
import { rosters } from './messages.ts';

export function faultyReading({ problem }: CallError): RosterReading | undefined {
  return problem?.code === 'roster_invalid' ? problem : undefined;
}

/** While there is a question about a column the errors are hidden, because its answer may mend them. */
function hasQuestion(reading: RosterReading | undefined): boolean {
  return reading?.fileColumns.some(({ suggestedRole }) => suggestedRole) ?? false;
}

export function RefusalNotice({ error }: { error: CallError }): ReactNode {
  const reading = faultyReading(error);
  if (hasQuestion(reading)) return null;
  return (
    <Notice tone="error" title={rosters.failed}>
      {reading ? rosters.errorsFound(reading.errors.length) : error.message}
    </Notice>
  );
}

export function RefusalIssues({ error }: { error: CallError }): ReactNode {
  const reading = faultyReading(error);
  if (!reading || hasQuestion(reading)) return null;
  return (
    <>
      <IssueTable title={rosters.errors} issues={reading.errors} />
      <IssueTable title={rosters.warnings} issues={reading.warnings} />
    </>
  );
}
