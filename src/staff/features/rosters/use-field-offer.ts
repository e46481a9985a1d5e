import { useState } from 'react';
import { fieldCalls } from '../../../contract/customer-fields.ts';
import type { Field } from '../../../domain/fields/field.ts';
import { drawFieldKey } from '../../../domain/fields/new-key.ts';
import { soundsSensitive } from '../../../domain/fields/sensitive.ts';
import type { FieldProposal, FileColumn } from '../../../domain/rosters/columns.ts';
import type { CallError } from '../../ui/api/send.ts';
import { useAction } from '../../ui/api/use-call.ts';

/** With more columns than this none is ticked at first, because most of a hiring system's export is not wanted. */
const mostTicked = 10;

export interface OfferedColumn extends FieldProposal {
  samples: string[];
  isTicked: boolean;
}

type Decision = Partial<Pick<OfferedColumn, 'type' | 'isTicked'>>;

export interface OfferSource {
  customerId: string;
  fields: Field[];
  columns: FileColumn[];
  /** Called once the customer's fields have changed, so that the file is read again. */
  onChanged: () => void;
}

export interface FieldOfferState {
  offered: OfferedColumn[];
  /** The names of the ticked columns. */
  ticked: string[];
  hasTicked: boolean;
  decide: (name: string, decision: Decision) => void;
  /** Adds the ticked columns to the customer's fields. */
  keep: () => void;
  isPending: boolean;
  error: CallError | null;
}

/** Holds which of a roster's unread columns are to become fields. The decisions outlast a new preview. */
export function useFieldOffer({ customerId, fields, columns, onChanged }: OfferSource): FieldOfferState {
  const action = useAction(fieldCalls.setFields);
  const [decisions, setDecisions] = useState(new Map<string, Decision>());

  const proposed = columns.flatMap(({ proposedField, samples }) =>
    proposedField ? { ...proposedField, samples } : [],
  );
  const offered = proposed.map((column): OfferedColumn => {
    const { type, isTicked } = decisions.get(column.name) ?? {};
    return {
      ...column,
      type: type && column.types.includes(type) ? type : column.type,
      isTicked: isTicked ?? (proposed.length <= mostTicked && !soundsSensitive(column.name)),
    };
  });
  const ticked = offered.filter(({ isTicked }) => isTicked);

  function decide(name: string, decision: Decision): void {
    setDecisions((known) => new Map(known).set(name, { ...known.get(name), ...decision }));
  }

  function keep(): void {
    // The columns that were left out stay so, though the next preview has few enough to tick.
    for (const { name, isTicked } of offered) decide(name, { isTicked });
    const added = ticked.map(({ name, type, choices }) => ({
      key: drawFieldKey(),
      name,
      type,
      ...(type === 'choice' && { choices }),
    }));
    const body = { fields: [...fields, ...added], expectedFields: fields };
    action.mutate({ params: { id: customerId }, body }, { onSuccess: onChanged });
  }

  return {
    offered,
    ticked: ticked.map(({ name }) => name),
    hasTicked: ticked.length > 0,
    decide,
    keep,
    isPending: action.isPending,
    error: action.error,
  };
}
