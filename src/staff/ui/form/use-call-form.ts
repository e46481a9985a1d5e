import { useForm } from '@mantine/form';
import { useRef, useState } from 'react';
import type { z } from 'zod';
import type { Call, Params, Reply, Request } from '../../../contract/call.ts';
import type { CallError } from '../api/send.ts';
import { useAction } from '../api/use-call.ts';

type FormCall = Call & { body: z.ZodType };

/** Error messages by field. A field is named by its path in the call's body: `name`, `licences.PFS`. */
export type Issues = Record<string, string>;

type FieldName<Values> = (keyof Values & string) | `${keyof Values & string}.${string}`;
type ValueOf<Values, Name> = Name extends keyof Values ? Values[Name] : string;

/** What a field component needs from its form. */
export interface Binding<Value> {
  name: string;
  value: Value;
  error: string | undefined;
  onChange: (value: Value) => void;
  onBlur: () => void;
}

export interface FormState {
  /** All of the form's current issues, including those not yet shown. */
  issues: Issues;
  /** Shows the issues of these fields, though nobody has visited them. */
  reveal: (fields: string[]) => void;
  save: () => void;
  isSaving: boolean;
  /** Whether anything is unsaved. It is a function, because a save navigates before the form renders again. */
  hasUnsaved: () => boolean;
  failure: CallError | null;
}

export interface CallForm<Values> extends FormState {
  values: Values;
  field: <Name extends FieldName<Values>>(name: Name) => Binding<ValueOf<Values, Name>>;
}

type Options<C extends FormCall, Values> = {
  initialValues: Values;
  /** Converts the values to the call's body, where the two differ: see `toNumber` and `toInstant`. */
  toBody?: (values: Values) => { [Field in keyof z.input<C['body']>]: unknown };
  /** Checks rules that the call's schema does not hold. */
  check?: (values: Values) => Issues;
  onSuccess: (reply: Reply<C>) => void;
} & ([keyof Params<C>] extends [never] ? { params?: undefined } : { params: Params<C> });

function schemaIssues(schema: z.ZodType, body: unknown): Issues {
  const issues: Issues = {};
  for (const { path, message } of schema.safeParse(body).error?.issues ?? []) {
    issues[path.join('.')] ??= message;
  }
  return issues;
}

/** A form for one call: checked by the call's own schema, with the server's errors put on their fields. */
export function useCallForm<C extends FormCall, Values extends Record<string, unknown>>(
  call: C,
  { params, initialValues, toBody, check, onSuccess }: Options<C, Values>,
): CallForm<Values> {
  // Mantine holds the values, and each of the server's errors until its field changes.
  const form = useForm<Record<string, unknown>>({ initialValues });
  const [revealed, setRevealed] = useState<ReadonlySet<string>>(new Set());
  const action = useAction(call);
  const savedValues = useRef(initialValues);

  const values = form.values as Values;
  const body = toBody?.(values) ?? values;
  const issues = { ...schemaIssues(call.body, body), ...check?.(values) };
  const reveal = (fields: string[]): void => setRevealed((known) => new Set([...known, ...fields]));

  function save(): void {
    if (action.isPending) return;
    action.mutate({ params, body } as Request<C>, {
      onSuccess: (reply) => {
        savedValues.current = values;
        onSuccess(reply);
      },
      onError: ({ problem }) => {
        const errors = problem?.errors ?? [];
        form.setErrors(Object.fromEntries(errors.map(({ field, message }) => [field, message])));
      },
    });
  }

  function field<Name extends FieldName<Values>>(name: Name): Binding<ValueOf<Values, Name>> {
    const { value, error } = form.getInputProps<string>(name);
    return {
      name,
      value,
      error: error ?? (revealed.has(name) ? issues[name] : undefined),
      onChange: (changed) => form.setFieldValue(name as string, changed),
      onBlur: () => reveal([name]),
    };
  }

  const hasUnsaved = (): boolean => JSON.stringify(values) !== JSON.stringify(savedValues.current);

  return {
    values,
    field,
    issues,
    reveal,
    save,
    hasUnsaved,
    isSaving: action.isPending,
    failure: action.error,
  };
}
