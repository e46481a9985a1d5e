import type { ReactNode } from 'react';
import type { Delivery } from '../../../contract/delivery.ts';
import type { DeliveryState } from '../../../domain/invitations/kinds.ts';
import { deliveryLabels, mailKindLabels } from '../messages/common.ts';
import { Tag, type Tone } from '../tag.tsx';

const tones: Record<DeliveryState, Tone> = {
  noAddress: 'neutral',
  uninvited: 'neutral',
  queued: 'info',
  sent: 'success',
  refused: 'error',
  failed: 'error',
  outbox: 'warning',
};

/** What became of the latest mail to an examinee. */
export function DeliveryTag({ kind, state }: Delivery): ReactNode {
  return (
    <Tag tone={tones[state]}>
      {kind && `${mailKindLabels[kind]}：`}
      {deliveryLabels[state]}
    </Tag>
  );
}
