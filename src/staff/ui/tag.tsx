import type { ReactNode } from 'react';
import type { Delivery } from '../../contract/delivery.ts';
import { verdictLabels } from '../../domain/examinees/person.ts';
import type { DeliveryState } from '../../domain/invitations/kinds.ts';
import { common, deliveryLabels, mailKindLabels, statusLabels } from './messages/common.ts';
import classes from './ui.module.css';

export type Tone = 'neutral' | 'info' | 'success' | 'warning' | 'error';

/** A label for a short status. Its words must carry the meaning, because colour only helps. */
export function Tag({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className={classes.tag} data-tone={tone}>
      {children}
    </span>
  );
}

/** Marks an instrument that ships as an example. */
export function SampleTag(): ReactNode {
  return <Tag tone="warning">{common.sample}</Tag>;
}

/** A pass or a fail. The undecided get a dash. */
export function VerdictTag({ verdict }: { verdict: keyof typeof verdictLabels }): ReactNode {
  if (verdict === 0) return common.blank;
  return <Tag tone={verdict === 1 ? 'success' : 'neutral'}>{verdictLabels[verdict]}</Tag>;
}

interface Props {
  flags: { code: string; label: string }[];
  isTimedOut?: boolean;
}

export function FlagTags({ flags, isTimedOut }: Props): ReactNode {
  return (
    <>
      {isTimedOut && <Tag tone="error">{statusLabels.timedOut}</Tag>}
      {flags.map(({ code, label }) => (
        <Tag key={code} tone="warning">
          {label}
        </Tag>
      ))}
    </>
  );
}

const tones: Record<DeliveryState, Tone> = {
  noAddress: 'neutral',
  uninvited: 'neutral',
  queued: 'info',
  sent: 'success',
  refused: 'error',
  failed: 'error',
  outbox: 'warning',
};

/** Shows the state of the latest mail to an examinee. */
export function DeliveryTag({ kind, state }: Delivery): ReactNode {
  return (
    <Tag tone={tones[state]}>
      {kind && `${mailKindLabels[kind]}：`}
      {deliveryLabels[state]}
    </Tag>
  );
}
