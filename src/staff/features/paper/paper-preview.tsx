import { Group, Progress, Text } from '@mantine/core';
import { type ReactNode, useRef, useState } from 'react';
import type { Request } from '../../../contract/call.ts';
import { type PaperOutcome, paperCalls } from '../../../contract/paper.ts';
import { genderLabels } from '../../../domain/examinees/person.ts';
import type { CallError } from '../../ui/api/send.ts';
import { useAction } from '../../ui/api/use-call.ts';
import { ReasonedButton } from '../../ui/buttons.tsx';
import { LeaveGuard } from '../../ui/form/leave-guard.tsx';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import type { Column } from '../../ui/table/data-table.tsx';
import { IssueTable, LongTable } from '../../ui/table/long-table.tsx';
import { paper } from './messages.ts';

export function PaperRefusal({ error: { problem, message } }: { error: CallError }): ReactNode {
  const faults = problem?.code === 'paper_invalid' ? problem.faults : [];
  return (
    <>
      <Notice tone="error" title={paper.failed}>
        {faults.length > 0 ? paper.faultsFound(faults.length) : (problem?.errors?.[0]?.message ?? message)}
      </Notice>
      <IssueTable title={paper.faults} issues={faults} />
    </>
  );
}

const columns: Column<PaperOutcome['sittings'][number]>[] = [
  { header: paper.row, kind: 'number', cell: ({ row }) => row },
  { header: paper.number, kind: 'number', cell: ({ number }) => number },
  { header: paper.loginId, cell: ({ loginId }) => loginId },
  { header: paper.name, kind: 'name', cell: ({ name }) => name ?? common.blank },
  { header: paper.gender, cell: ({ gender }) => (gender ? genderLabels[gender] : common.blank) },
  { header: paper.research, cell: ({ consentCoversResearch }) => paper.consent(consentCoversResearch) },
  {
    header: paper.answeredCount,
    kind: 'number',
    cell: ({ isNew, answeredCount }) => (isNew ? answeredCount : paper.importedEarlier),
  },
  {
    header: paper.flags,
    kind: 'text',
    cell: ({ flags }) => flags.map(({ label }) => label).join('、') || common.blank,
  },
];

interface Props {
  outcome: PaperOutcome;
  /** The preview's request, which is sent again without `dryRun` to import. */
  request: Required<Request<typeof paperCalls.importPaperAnswers>>;
  /** Disables the form above during the import, because a change there would end it. */
  onBusy: (isBusy: boolean) => void;
  onImported: () => void;
}

/** A large table is sent in several requests, so that each ends before a proxy times out and progress can be shown. */
const peoplePerRequest = 300;

export function PaperPreview({ outcome, request, onBusy, onImported }: Props): ReactNode {
  const { sittings, skippedCount, unchangedCount, ignoredColumns } = outcome;
  const action = useAction(paperCalls.importPaperAnswers);
  const [doneCount, setDoneCount] = useState(0);
  // `isRunning` is a ref, because the last reply navigates before the component renders again.
  const isRunning = useRef(false);
  const newCount = sittings.filter(({ isNew }) => isNew).length;
  const isLong = sittings.length > peoplePerRequest;

  function setRunning(running: boolean): void {
    isRunning.current = running;
    onBusy(running);
  }

  function onSuccess({ remainingCount }: PaperOutcome): void {
    setDoneCount(sittings.length - remainingCount);
    setRunning(remainingCount > 0);
    if (remainingCount > 0) send();
    else onImported();
  }

  function send(): void {
    setRunning(true);
    const query = { ...request.query, limit: peoplePerRequest };
    action.mutate({ ...request, query }, { onSuccess, onError: () => setRunning(false) });
  }

  const failure = action.error && (
    <>
      <PaperRefusal error={action.error} />
      <Text>{paper.resumable}</Text>
    </>
  );
  if (action.error?.problem?.code === 'paper_invalid') return failure;

  return (
    <>
      <LongTable title={paper.sittings} columns={columns} rows={sittings} />
      {ignoredColumns.length > 0 && <Notice tone="warning">{paper.ignored(ignoredColumns)}</Notice>}
      {skippedCount > 0 && <Text>{paper.skipped(skippedCount)}</Text>}
      {unchangedCount > 0 && <Text>{paper.unchanged(unchangedCount)}</Text>}
      {newCount > 0 && <Notice tone="info">{paper.consequences(newCount)}</Notice>}
      {isLong && !action.isIdle && (
        <div>
          <Text role="status">{paper.progress(doneCount, sittings.length)}</Text>
          <Progress
            maw="30rem"
            value={(100 * doneCount) / sittings.length}
            aria-label={paper.running.title}
          />
        </div>
      )}
      {failure}
      <Group>
        <ReasonedButton
          loading={action.isPending}
          reason={sittings.length === 0 ? paper.nothingToImport : undefined}
          onClick={send}
        >
          {paper.submit}
        </ReasonedButton>
      </Group>
      {isLong && <LeaveGuard isAtRisk={() => isRunning.current} texts={paper.running} />}
    </>
  );
}
