import type { ReactNode } from 'react';
import { type Instrument, instrumentCalls } from '../../../contract/instruments.ts';
import { licenceCalls, type Stock } from '../../../contract/licences.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { NumberField, SelectField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { toNumber } from '../../ui/form/typed-values.ts';
import { type Issues, useCallForm } from '../../ui/form/use-call-form.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { common } from '../../ui/messages/common.ts';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { licences } from './messages.ts';

interface Props {
  partnerId: string;
  stock: Stock;
  onClose: () => void;
}

const directions = [
  { value: 'add', label: licences.add },
  { value: 'takeBack', label: licences.takeBack },
];

function PurchaseForm({
  partnerId,
  stock,
  instruments,
  onClose,
}: Props & { instruments: Instrument[] }): ReactNode {
  const announce = useAnnounce();
  const form = useCallForm(licenceCalls.purchaseLicences, {
    params: { id: partnerId },
    initialValues: { code: instruments[0]?.code ?? '', direction: 'add', quantity: '' },
    toBody: ({ code, direction, quantity }) => {
      const count = toNumber(quantity);
      return { code, quantity: count && direction === 'takeBack' ? -count : count };
    },
    check: ({ quantity }): Issues =>
      (toNumber(quantity) ?? 1) < 1 ? { quantity: licences.notPositive } : {},
    onSuccess: () => {
      announce((isAdding ? licences.added : licences.takenBack)(code, toNumber(quantity) ?? 0));
      onClose();
    },
  });

  const { code, direction, quantity } = form.values;
  const isAdding: boolean = direction === 'add';
  const sellable = stock.items.find((item) => item.code === code)?.sellableCount ?? 0;
  const choices = instruments.map((instrument) => ({
    value: instrument.code,
    label: common.instrument(instrument),
  }));

  return (
    <Form
      form={form}
      submitLabel={isAdding ? licences.add : licences.takeBack}
      secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
    >
      <SelectField label={licences.instrument} data={choices} {...form.field('code')} />
      <SelectField label={licences.direction} width="short" data={directions} {...form.field('direction')} />
      <NumberField
        label={licences.quantity}
        hint={licences.quantityHint(sellable)}
        {...form.field('quantity')}
      />
    </Form>
  );
}

export function PurchaseDialog(props: Props): ReactNode {
  return (
    <Dialog title={licences.change} onClose={props.onClose}>
      <Loaded query={useCall(instrumentCalls.listInstruments, {})}>
        {({ items }) => <PurchaseForm {...props} instruments={items} />}
      </Loaded>
    </Dialog>
  );
}
