import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Decision, screeningCalls } from '../../../../contract/screening.ts';
import { formatDateTime } from '../../../../domain/time/tokyo.ts';
import { ActionDialog } from '../../../ui/action-dialog.tsx';
import { type Action, RowActions } from '../../../ui/actions.tsx';
import { LinkButton } from '../../../ui/buttons.tsx';
import { common } from '../../../ui/messages/common.ts';
import { EmptyState } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { CustomerFrame } from '../../../ui/shell/frames.tsx';
import type { Column } from '../../../ui/table/data-table.tsx';
import { PagedTable, usePagedCall } from '../../../ui/table/paged-table.tsx';
import { Tag } from '../../../ui/tag.tsx';
import { decisions as texts } from '../messages.ts';
import { screeningPaths } from '../paths.ts';
import classes from '../results.module.css';

function Note({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text size="xs" c="dimmed" style={{ whiteSpace: 'pre-line' }}>
      {children}
    </Text>
  );
}

function Criteria({ criteria, note }: Decision): ReactNode {
  return (
    <>
      <ul className={classes.criteria}>
        {criteria.map((criterion, place) => (
          <li key={place}>{criterion}</li>
        ))}
      </ul>
      {note && <Note>{texts.reason(note)}</Note>}
    </>
  );
}

function State({ passCount, failCount, standingCount, undoneAt, undoneBy }: Decision): ReactNode {
  const changedCount = passCount + failCount - standingCount;
  if (undoneAt) {
    return (
      <>
        <Tag>{texts.undone}</Tag>
        <Note>{[formatDateTime(undoneAt), undoneBy].filter(Boolean).join('\n')}</Note>
      </>
    );
  }
  return (
    <>
      <Tag tone="success">{texts.standing}</Tag>
      {changedCount > 0 && <Note>{texts.changedSince(changedCount)}</Note>}
    </>
  );
}

function Undo({ id, decidedAt, standingCount, undoneAt }: Decision): ReactNode {
  const at = formatDateTime(decidedAt);
  const undo: Action = {
    label: texts.undo,
    isHidden: undoneAt !== null,
    dialog: (close) => (
      <ActionDialog
        isDestructive
        call={screeningCalls.undoDecision}
        request={{ params: { id } }}
        title={texts.undoTitle}
        confirmLabel={texts.confirmUndo}
        done={texts.wasUndone}
        onClose={close}
      >
        <Text>{texts.undoAbout(at, standingCount)}</Text>
      </ActionDialog>
    ),
  };
  return <RowActions subject={at} buttons={[undo]} />;
}

const columns: Column<Decision>[] = [
  {
    header: texts.decided,
    kind: 'name',
    cell: ({ decidedAt, decidedBy }) => (
      <>
        {formatDateTime(decidedAt)}
        <Note>{decidedBy}</Note>
      </>
    ),
  },
  { header: texts.tests, kind: 'text', cell: ({ testNames }) => testNames.join('、') || common.blank },
  { header: texts.criteria, kind: 'text', cell: (decision) => <Criteria {...decision} /> },
  { header: texts.passCount, kind: 'number', cell: ({ passCount }) => common.people(passCount) },
  { header: texts.failCount, kind: 'number', cell: ({ failCount }) => common.people(failCount) },
  { header: texts.state, cell: (decision) => <State {...decision} /> },
  { header: common.actions, kind: 'actions', cell: (decision) => <Undo {...decision} /> },
];

function Decisions({ customerId }: { customerId: string }): ReactNode {
  const list = usePagedCall(screeningCalls.listDecisions, { params: { id: customerId } });
  const empty = (
    <EmptyState title={texts.none}>
      {texts.noneNext}
      <LinkButton to={screeningPaths.candidates(customerId)}>{texts.toCandidates}</LinkButton>
    </EmptyState>
  );
  return <PagedTable list={list} label={texts.title} columns={columns} empty={empty} />;
}

export function DecisionsPage(): ReactNode {
  return (
    <CustomerFrame title={texts.title}>
      {({ id }) => (
        <Panel>
          <Decisions customerId={id} />
        </Panel>
      )}
    </CustomerFrame>
  );
}
