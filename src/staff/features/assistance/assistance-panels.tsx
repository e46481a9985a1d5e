import { Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Assistance, assistanceCalls, type TimelineEntry } from '../../../contract/assistance.ts';
import type { Examinee } from '../../../contract/examinees.ts';
import type { Test } from '../../../contract/tests.ts';
import { formatDateTime, tokyoTime } from '../../../domain/time/tokyo.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { Facts } from '../../ui/facts.tsx';
import { SecondaryButton } from '../../ui/form/form.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { EmptyState, Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Tag } from '../../ui/tag.tsx';
import { AttemptTable } from './attempt-table.tsx';
import { DeadlineDialog, ExtraTimeDialog, UnlockDialog } from './help-dialogs.tsx';
import { assistance } from './messages.ts';
import classes from './timeline.module.css';

const texts = assistance.timeline;

function Timeline({ entries }: { entries: TimelineEntry[] }): ReactNode {
  if (entries.length === 0) return <EmptyState title={texts.empty}>{texts.emptyNext}</EmptyState>;

  return (
    <ol className={classes.timeline} aria-label={texts.title}>
      {entries.map(({ id, at, label, note, by, reason }) => (
        <li key={id} data-by-staff={by !== null}>
          <time dateTime={at}>{formatDateTime(at)}</time>
          <div>
            <b>{label}</b> {note}
            {by && (
              <Text size="sm" c="dimmed">
                {[texts.by(by), reason && texts.reason(reason)].filter(Boolean).join('　')}
              </Text>
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}

interface Props {
  test: Test;
  examinee: Examinee & { asOf: string };
}

const helps = ['extraTime', 'deadline', 'unlock'] as const;

function SignInState({ lockedUntil, sourcePausedUntil, isLinkOnly }: Assistance): ReactNode {
  const { unlock } = assistance;
  if (lockedUntil) return <Tag tone="error">{unlock.locked(tokyoTime(lockedUntil))}</Tag>;
  if (isLinkOnly) return unlock.linkOnly;
  return sourcePausedUntil ? unlock.sourcePaused(tokyoTime(sourcePausedUntil)) : unlock.open;
}

function HelpInForce(help: Assistance): ReactNode {
  const { extraMinutes, personalDeadline } = help;
  const { extraTime, deadline, unlock, none } = assistance;
  return (
    <Facts
      facts={[
        { label: extraTime.title, value: extraMinutes > 0 ? extraTime.value(extraMinutes) : none },
        { label: deadline.title, value: personalDeadline ? formatDateTime(personalDeadline) : none },
        { label: unlock.state, value: <SignInState {...help} /> },
      ]}
    />
  );
}

function HelpPanel({ test, examinee, help }: Props & { help: Assistance }): ReactNode {
  const [open, setOpen] = useState<{ kind: (typeof helps)[number]; asOf: string }>();
  const dialog = { examineeId: examinee.id, asOf: open?.asOf, onClose: () => setOpen(undefined) };

  return (
    <Panel title={assistance.help.title}>
      <HelpInForce {...help} />
      {test.isClosedOut ? (
        <Notice tone="info">{assistance.help.closedOut}</Notice>
      ) : (
        <>
          <Group gap="sm">
            {helps.map((kind) => (
              <SecondaryButton key={kind} onClick={() => setOpen({ kind, asOf: examinee.asOf })}>
                {assistance[kind].action}
              </SecondaryButton>
            ))}
          </Group>
          <Text size="sm" c="dimmed">
            {assistance.help.notTold}
          </Text>
        </>
      )}
      {open?.kind === 'extraTime' && <ExtraTimeDialog {...dialog} help={help} />}
      {open?.kind === 'deadline' && <DeadlineDialog {...dialog} help={help} endsAt={test.endsAt} />}
      {open?.kind === 'unlock' && <UnlockDialog {...dialog} hasStarted={examinee.status !== 'notStarted'} />}
    </Panel>
  );
}

export function AssistancePanels({ test, examinee }: Props): ReactNode {
  const query = useCall(assistanceCalls.getAssistance, { params: { id: examinee.id } });
  return (
    <Loaded query={query}>
      {(help) => (
        <>
          <Panel title={assistance.attempts.title}>
            <AttemptTable examineeId={examinee.id} attempts={help.attempts} canRestart={!test.isClosedOut} />
          </Panel>
          <HelpPanel test={test} examinee={examinee} help={help} />
          <Panel title={assistance.timeline.title}>
            <Timeline entries={help.timeline} />
          </Panel>
        </>
      )}
    </Loaded>
  );
}
