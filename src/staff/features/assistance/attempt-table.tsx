import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Attempt, assistanceCalls } from '../../../contract/assistance.ts';
import { awaitsRetake, restartFor, restartLabels } from '../../../domain/examinees/assistance.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { common, statusLabels } from '../../ui/messages/common.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { DataTable } from '../../ui/table/data-table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { paper } from '../paper/messages.ts';
import { HelpDialog, type HelpProps, useDone } from './help-dialogs.tsx';
import { assistance } from './messages.ts';

const texts = assistance.attempts;
const restartCalls = {
  reset: assistanceCalls.resetSitting,
  retake: assistanceCalls.grantRetake,
  withdrawal: assistanceCalls.withdrawRetake,
};
const tones = { notStarted: 'neutral', inProgress: 'info', finished: 'success', timedOut: 'error' } as const;

const actionFor = (attempt: Attempt): keyof typeof restartCalls =>
  attempt.setAsideFor ? 'withdrawal' : restartFor(attempt);

function RestartDialog({ examineeId, attempt, onClose }: HelpProps & { attempt: Attempt }): ReactNode {
  const restart = actionFor(attempt);
  const words = assistance.restart[restart];
  const done = useDone(onClose);
  const form = useCallForm(restartCalls[restart], {
    params: { id: examineeId },
    initialValues: { sittingId: attempt.id, reason: '' },
    onSuccess: () => done(words.done(attempt.code)),
  });

  return (
    <HelpDialog title={words.title} submitLabel={words.action} form={form} onClose={onClose}>
      <Text>{words.consequences(attempt.code)}</Text>
    </HelpDialog>
  );
}

function Status({ status, setAsideFor }: Attempt): ReactNode {
  if (!setAsideFor) return <Tag tone={tones[status]}>{statusLabels[status]}</Tag>;
  return (
    <Group gap={4} wrap="nowrap">
      <Tag>{status === 'inProgress' ? texts.unfinished : statusLabels[status]}</Tag>
      <Tag>{restartLabels[setAsideFor]}</Tag>
    </Group>
  );
}

interface Props {
  examineeId: string;
  attempts: Attempt[];
  canRestart: boolean;
}

export function AttemptTable({ examineeId, attempts, canRestart }: Props): ReactNode {
  const [restarting, setRestarting] = useState<Attempt>();
  if (attempts.length === 0) return <EmptyState title={texts.empty}>{texts.emptyNext}</EmptyState>;

  return (
    <>
      <DataTable
        isStacked
        label={texts.title}
        rows={attempts}
        rowKey={({ id }) => id}
        columns={[
          { header: texts.part, kind: 'name', cell: (row) => texts.name(row.code, row.attempt) },
          { header: texts.status, cell: (row) => <Status {...row} /> },
          {
            header: texts.answered,
            kind: 'number',
            cell: (row) => texts.answeredOf(row.answeredCount, row.questionCount),
          },
          {
            header: texts.startedAt,
            cell: (row) => (row.isPaper ? paper.satOn(row.startedAt) : formatDateTime(row.startedAt)),
          },
          {
            header: texts.endedAt,
            cell: (row) => (row.endedAt && !row.isPaper ? formatDateTime(row.endedAt) : common.blank),
          },
          {
            header: common.actions,
            kind: 'actions',
            isHidden: !canRestart,
            cell: (row) =>
              (!row.setAsideFor || awaitsRetake(row, attempts)) && (
                <Button size="sm" variant="default" onClick={() => setRestarting(row)}>
                  {assistance.restart[actionFor(row)].action}
                </Button>
              ),
          },
        ]}
      />
      {restarting && (
        <RestartDialog
          examineeId={examineeId}
          attempt={restarting}
          onClose={() => setRestarting(undefined)}
        />
      )}
    </>
  );
}
