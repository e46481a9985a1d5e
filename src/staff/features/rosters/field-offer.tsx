import { Button, Checkbox, NativeSelect, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { fieldCalls } from '../../../contract/customer-fields.ts';
import { type Field, type FieldType, fieldTypeLabels } from '../../../domain/fields/field.ts';
import { soundsSensitive } from '../../../domain/fields/sensitive.ts';
import { fieldOfRole } from '../../../domain/rosters/columns.ts';
import { useAction } from '../../ui/api/use-call.ts';
import { Notice } from '../../ui/notice.tsx';
import { DataTable } from '../../ui/table/data-table.tsx';
import { fieldTexts } from '../fields/messages.ts';
import { rosters } from './messages.ts';
import classes from './rosters.module.css';
import type { FieldOfferState, OfferedColumn, OfferSource } from './use-field-offer.ts';

const texts = rosters.offer;

/** Offers to keep a roster's unread columns as fields of the customer. `KeepButton` carries it out. */
export function FieldOffer({ offered, decide, error }: FieldOfferState): ReactNode {
  if (offered.length === 0) return null;

  const tick = ({ name, isTicked }: OfferedColumn): ReactNode => (
    <Checkbox
      size="sm"
      label={name}
      checked={isTicked}
      onChange={() => decide(name, { isTicked: !isTicked })}
    />
  );
  const typeSelect = ({ name, type, types }: OfferedColumn): ReactNode => (
    <NativeSelect
      size="sm"
      w="7rem"
      aria-label={texts.typeOf(name)}
      data={types.map((value) => ({ value, label: fieldTypeLabels[value] }))}
      value={type}
      onChange={({ currentTarget }) => decide(name, { type: currentTarget.value as FieldType })}
    />
  );
  const values = ({ type, choices, samples }: OfferedColumn): string =>
    fieldTexts.listed(type === 'choice' ? choices : [...new Set(samples)]);

  return (
    <Stack gap="xs" className={classes.offer}>
      <Title order={3}>{texts.title(offered.length)}</Title>
      <Text size="sm">{texts.lead}</Text>
      <DataTable
        label={texts.table}
        rows={offered}
        rowKey={({ name }) => name}
        columns={[
          { header: fieldTexts.name, kind: 'name', cell: tick },
          { header: fieldTexts.type, cell: typeSelect },
          { header: texts.values, kind: 'text', cell: values },
        ]}
      />
      {offered.some(({ name }) => soundsSensitive(name)) && <Text size="sm">{fieldTexts.sensitive}</Text>}
      {error && <Notice tone="error">{error.message}</Notice>}
    </Stack>
  );
}

export function KeepButton({ hasTicked, keep, isPending }: FieldOfferState): ReactNode {
  if (!hasTicked) return null;
  return (
    <Button loading={isPending} onClick={keep}>
      {texts.keep}
    </Button>
  );
}

/** Offers to add to a field's choices the values that a roster brings. */
export function ChoiceOffer({ customerId, fields, columns, onChanged }: OfferSource): ReactNode {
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
