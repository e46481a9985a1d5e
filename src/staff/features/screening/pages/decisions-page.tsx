import { Button, Group, Text, Title } from '@mantine/core';
import { Fragment, type ReactNode, useState } from 'react';
import { type Decision, decisionCalls } from '../../../../contract/decisions.ts';
import type { Page } from '../../../../contract/paging.ts';
import { formatDateTime } from '../../../../domain/time/tokyo.ts';
import { ActionDialog } from '../../../ui/action-dialog.tsx';
import { LinkButton } from '../../../ui/buttons.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { EmptyState } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { CustomerFrame } from '../../../ui/shell/frames.tsx';
import { usePagedCall } from '../../../ui/table/paged-table.tsx';
import { Pager } from '../../../ui/table/pager.tsx';
import { Tag } from '../../../ui/tag.tsx';
import { decisions as texts } from '../messages.ts';
import { screeningPaths } from '../paths.ts';
import classes from './decisions.module.css';

function UndoButton({ id, decidedAt, standingCount, undoneAt }: Decision): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {!undoneAt && (
        <Button variant="default" ml="auto" onClick={() => setOpen(true)}>
          {texts.undo}
        </Button>
      )}
      {isOpen && (
        <ActionDialog
          isDestructive
          call={decisionCalls.undoDecision}
          request={{ params: { id } }}
          title={texts.undoTitle}
          confirmLabel={texts.confirmUndo}
          done={texts.wasUndone}
          onClose={() => setOpen(false)}
        >
          <Text>{texts.undoAbout(formatDateTime(decidedAt), standingCount)}</Text>
        </ActionDialog>
      )}
    </>
  );
}

const signature = (at: string, by: string | null): string => `${formatDateTime(at)}　${by ?? ''}`;

function Entry({ decision }: { decision: Decision }): ReactNode {
  const { passCount, failCount, standingCount, undoneAt } = decision;
  const changedCount = undoneAt ? 0 : passCount + failCount - standingCount;
  const details = [
    { label: texts.decided, text: signature(decision.decidedAt, decision.decidedBy) },
    { label: texts.undoing, text: undoneAt && signature(undoneAt, decision.undoneBy) },
    { label: texts.tests, text: decision.testNames.join('、') },
    { label: texts.criteria, text: decision.criteria.join('\n') },
    { label: texts.note, text: decision.note },
  ].filter(({ text }) => text);

  return (
    <article>
      <Panel>
        <Group gap="xs">
          <Title order={2}>{texts.counts(decision)}</Title>
          {undoneAt ? <Tag>{texts.undone}</Tag> : <Tag tone="success">{texts.standing}</Tag>}
          {changedCount > 0 && <Text size="sm">{texts.changedSince(changedCount)}</Text>}
          <UndoButton {...decision} />
        </Group>
        <dl className={classes.details}>
          {details.map(({ label, text }) => (
            <Fragment key={label}>
              <dt>{label}</dt>
              <dd>{text}</dd>
            </Fragment>
          ))}
        </dl>
      </Panel>
    </article>
  );
}

function Decisions({ customerId }: { customerId: string }): ReactNode {
  const request = { params: { id: customerId } };
  const { query, page, pageSize, setPage } = usePagedCall(decisionCalls.listDecisions, request, {
    pageSize: 20,
  });

  function show({ items, total }: Page<Decision>): ReactNode {
    if (total === 0) {
      return (
        <Panel>
          <EmptyState title={texts.none}>
            {texts.noneNext}
            <LinkButton to={screeningPaths.candidates(customerId)}>{texts.toCandidates}</LinkButton>
          </EmptyState>
        </Panel>
      );
    }
    return (
      <>
        {items.map((decision) => (
          <Entry key={decision.id} decision={decision} />
        ))}
        <Pager page={page} pageSize={pageSize} total={total} onChange={setPage} />
      </>
    );
  }

  return <Loaded query={query}>{show}</Loaded>;
}

export function DecisionsPage(): ReactNode {
  return <CustomerFrame title={texts.title}>{({ id }) => <Decisions customerId={id} />}</CustomerFrame>;
}
