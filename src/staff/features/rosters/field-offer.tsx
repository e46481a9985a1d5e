import { Button, Checkbox, Group, NativeSelect, Stack, Text, Title } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { fieldCalls } from '../../../contract/customer-fields.ts';
import { type Field, type FieldType, fieldTypeLabels } from '../../../domain/fields/field.ts';
import { drawFieldKey } from '../../../domain/fields/new-key.ts';
import { soundsSensitive } from '../../../domain/fields/sensitive.ts';
import { type FieldProposal, type FileColumn, fieldOfRole } from '../../../domain/rosters/columns.ts';
import { useAction } from '../../ui/api/use-call.ts';
import { ReasonedButton } from '../../ui/buttons.tsx';
import { Notice } from '../../ui/notice.tsx';
import { DataTable } from '../../ui/table/data-table.tsx';
import { fieldTexts } from '../fields/messages.ts';
import { rosters } from './messages.ts';
import classes from './rosters.module.css';

const texts = rosters.offer;

/** With more columns than this none is ticked at first, because most of a hiring system's export is not wanted. */
const mostTicked = 10;
const valuesShown = 6;

interface Props {
  customerId: string;
  fields: Field[];
  columns: FileColumn[];
  /** Called once the customer's fields have changed, so that the file is read again. */
  onChanged: () => void;
}

type Offered = FieldProposal & Pick<FileColumn, 'letter' | 'samples'>;

function listed(values: string[]): string {
  const shown = values.slice(0, valuesShown).join('、');
  return values.length > valuesShown
    ? `${shown} ${fieldTexts.moreChoices(values.length - valuesShown)}`
    : shown;
}

/** Offers to keep a roster's unread columns as fields of the customer. */
export function FieldOffer({ customerId, fields, columns, onChanged }: Props): ReactNode {
  const action = useAction(fieldCalls.setFields);
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const [types, setTypes] = useState<Record<string, FieldType>>({});
  const offered = columns.flatMap(({ proposedField, letter, samples }): Offered[] =>
    proposedField ? [{ ...proposedField, type: types[letter] ?? proposedField.type, letter, samples }] : [],
  );
  if (offered.length === 0) return null;

  const isTicked = ({ letter, name }: Offered): boolean =>
    ticks[letter] ?? (offered.length <= mostTicked && !soundsSensitive(name));
  const ticked = offered.filter(isTicked);

  function keep(): void {
    const added = ticked.map(({ name, type, choices }) => ({
      key: drawFieldKey(),
      name,
      type,
      ...(type === 'choice' && { choices }),
    }));
    const body = { fields: [...fields, ...added], expectedFields: fields };
    action.mutate({ params: { id: customerId }, body }, { onSuccess: onChanged });
  }

  const tick = (column: Offered): ReactNode => (
    <Checkbox
      size="sm"
      label={column.name}
      checked={isTicked(column)}
      onChange={({ currentTarget }) => setTicks({ ...ticks, [column.letter]: currentTarget.checked })}
    />
  );
  const typeSelect = ({ letter, name, type, types: possible }: Offered): ReactNode => (
    <NativeSelect
      size="sm"
      w="7rem"
      aria-label={texts.typeOf(name)}
      data={possible.map((value) => ({ value, label: fieldTypeLabels[value] }))}
      value={type}
      onChange={({ currentTarget }) => setTypes({ ...types, [letter]: currentTarget.value as FieldType })}
    />
  );

  return (
    <Stack gap="xs" className={classes.offer}>
      <Title order={3}>{texts.title(offered.length)}</Title>
      <Text size="sm">{texts.lead}</Text>
      <DataTable
        label={texts.table}
        rows={offered}
        rowKey={({ letter }) => letter}
        columns={[
          { header: fieldTexts.name, kind: 'name', cell: tick },
          { header: fieldTexts.type, cell: typeSelect },
          {
            header: texts.values,
            kind: 'text',
            cell: ({ type, choices, samples }) => listed(type === 'choice' ? choices : samples),
          },
        ]}
      />
      {offered.some(({ name }) => soundsSensitive(name)) && (
        <Notice tone="warning">{fieldTexts.sensitive}</Notice>
      )}
      {action.error && <Notice tone="error">{action.error.message}</Notice>}
      <Group gap="xs">
        <ReasonedButton
          variant="outline"
          bg="white"
          loading={action.isPending}
          reason={ticked.length === 0 ? texts.noneTicked : undefined}
          onClick={keep}
        >
          {texts.keep}
        </ReasonedButton>
      </Group>
    </Stack>
  );
}

/** Offers to add to a field's choices the values that a roster brings. */
export function ChoiceOffer({ customerId, fields, columns, onChanged }: Props): ReactNode {
  const action = useAction(fieldCalls.setFields);

  function add(field: Field, added: string[]): void {
    const grown = { ...field, choices: [...(field.choices ?? []), ...added] };
    const body = { fields: fields.map((each) => (each === field ? grown : each)), expectedFields: fields };
    action.mutate({ params: { id: customerId }, body }, { onSuccess: onChanged });
  }

  return (
    <>
      {columns.map(({ letter, role, newChoices }) => {
        const field = role && fieldOfRole(role, fields);
        if (!field || !newChoices) return null;
        return (
          <Notice key={letter} tone="warning" title={texts.newChoicesTitle(field.name)}>
            <div className={classes.values}>{newChoices.join('、')}</div>
            <div>{texts.newChoicesHint}</div>
            <Button
              variant="default"
              mt="sm"
              loading={action.isPending}
              onClick={() => add(field, newChoices)}
            >
              {texts.addChoices(field.name)}
            </Button>
          </Notice>
        );
      })}
      {action.error && <Notice tone="error">{action.error.message}</Notice>}
    </>
  );
}
