import type { ReactNode } from 'react';
import { instrumentCalls } from '../../../../contract/instruments.ts';
import { licenceCalls } from '../../../../contract/licences.ts';
import { useCan } from '../../../ui/api/session.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { Panel } from '../../../ui/panel.tsx';
import type { Customer } from '../../../ui/shell/frames.tsx';
import { PartWeightsField } from '../../weights/part-weights-field.tsx';
import type { PartsProps } from '../parts-tab.tsx';
import type { Offer } from '../test-values.ts';

export type LoadedProps = Pick<PartsProps, 'offers' | 'weightsField'>;

interface Props {
  customer: Customer;
  /** The test being edited, which keeps the versions that it was made with. */
  testId?: string;
  children: (loaded: LoadedProps) => ReactNode;
}

/** Loads what every test form needs from other features. */
export function TestFormPanel({ customer, testId, children }: Props): ReactNode {
  const seesStock = useCan()('licences.read');
  const instruments = useCall(instrumentCalls.listInstruments, { query: { includeRetired: 'true', testId } });
  const stockQuery = useCall(
    licenceCalls.getStock,
    { params: { id: customer.partnerId } },
    { enabled: seesStock },
  );

  const show = (offers: Offer[]): ReactNode =>
    children({
      offers,
      weightsField: (code, binding) => (
        <PartWeightsField customerId={customer.id} code={code} testId={testId} {...binding} />
      ),
    });

  const showWithStock = (offers: Offer[]): ReactNode => (
    <Loaded query={stockQuery}>
      {({ items }) =>
        show(
          offers.map((offer) => ({
            ...offer,
            sellableCount: items.find(({ code }) => code === offer.code)?.sellableCount ?? 0,
          })),
        )
      }
    </Loaded>
  );

  return (
    <Panel>
      <Loaded query={instruments}>{({ items }) => (seesStock ? showWithStock(items) : show(items))}</Loaded>
    </Panel>
  );
}
