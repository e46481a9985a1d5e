import { Button, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { fieldCalls } from '../../../contract/customer-fields.ts';
import type { ValueLoss } from '../../../contract/problems/customer-fields.ts';
import { sum } from '../../../domain/arrays.ts';
import type { Field } from '../../../domain/fields/field.ts';
import { useAction } from '../../ui/api/use-call.ts';
import { ReasonedButton } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { fieldTexts as texts } from './messages.ts';

const valuesListed = 5;

interface Props {
  customerId: string;
  stored: Field[];
  /** The definition that the server refused, and the values that do not fit it. */
  edited: Field;
  loss: ValueLoss;
  onSaved: () => void;
  onClose: () => void;
}

/** What becomes of a value: it stays as a choice, is deleted, or becomes the choice at that index. */
type Fate = 'keep' | 'delete' | `${number}`;

/** Asks what becomes of the values that an edit of a field would lose. */
export function LossDialog({ customerId, stored, edited, loss, onSaved, onClose }: Props): ReactNode {
  const action = useAction(fieldCalls.setFields);
  const [fates, setFates] = useState(new Map<string, Fate>());
  const { choices } = edited;
  const asked = choices ? loss.values : [];
  const saved = asked.filter(({ value }) => fates.get(value) !== 'delete');
  const deletedCount = loss.count - sum(saved.map(({ count }) => count));

  function save(): void {
    const kept = saved.map(({ value }) => value).filter((value) => fates.get(value) === 'keep');
    const renamedChoices = saved.flatMap(({ value }) => {
      const to = choices?.[Number(fates.get(value))];
      return to === undefined ? [] : [{ from: value, to }];
    });
    const definition = choices ? { ...edited, choices: [...choices, ...kept], renamedChoices } : edited;
    const fields = stored.map((field) => (field.key === edited.key ? definition : field));
    const body = { fields, expectedFields: stored, discardsValues: deletedCount > 0 };
    action.mutate({ params: { id: customerId }, body }, { onSuccess: onSaved });
  }

  const options = [
    { value: '', label: texts.lossChoose, disabled: true },
    { value: 'keep', label: texts.lossKeep },
    ...(choices ?? []).map((choice, index) => ({ value: String(index), label: texts.lossReplace(choice) })),
    { value: 'delete', label: texts.lossDelete },
  ];
  const isUndecided = asked.some(({ value }) => !fates.has(value));

  return (
    <Dialog title={texts.lossTitle} onClose={onClose}>
      <Stack>
        <Text>{texts.lossLead(edited.name, loss.count)}</Text>
        {asked.map(({ value, count }) => (
          <NativeSelect
            key={value}
            label={texts.lossValue(value, count)}
            data={options}
            value={fates.get(value) ?? ''}
            onChange={({ currentTarget }) => setFates(new Map(fates).set(value, currentTarget.value as Fate))}
          />
        ))}
        {!choices && (
          <Text component="ul" size="sm" pl="lg">
            {loss.values.slice(0, valuesListed).map(({ value, count }) => (
              <li key={value}>{texts.lossValue(value, count)}</li>
            ))}
            {loss.values.length > valuesListed && <li>{texts.lossOthers}</li>}
          </Text>
        )}
        {deletedCount > 0 && <Notice tone="warning">{texts.lossWarning(deletedCount)}</Notice>}
        {action.error && <Notice tone="error">{action.error.message}</Notice>}
        <Group justify="flex-end">
          <Button variant="default" onClick={onClose}>
            {texts.back}
          </Button>
          <ReasonedButton
            color={deletedCount > 0 ? 'red' : undefined}
            loading={action.isPending}
            reason={isUndecided ? texts.lossUndecided : undefined}
            onClick={save}
          >
            {deletedCount > 0 ? texts.lossSubmit : texts.save}
          </ReasonedButton>
        </Group>
      </Stack>
    </Dialog>
  );
}
