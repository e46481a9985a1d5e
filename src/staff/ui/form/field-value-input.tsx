import type { ReactNode } from 'react';
import { type Field, type FieldValues, fieldValue, formatFieldValue } from '../../../domain/fields/field.ts';
import { valueReader } from '../../../domain/fields/read-value.ts';
import { CodeField, SelectField, TextField } from './fields.tsx';
import type { Binding, Issues } from './use-call-form.ts';

const texts = { blank: '（空欄）', dateHint: '例：2027/04/01' };

/** What a form holds for these fields: each value as text, by key. A call takes this as its `fields`. */
export function typedValues(fields: Field[], values: FieldValues = {}): Record<string, string> {
  return Object.fromEntries(
    fields.map((field) => [field.key, formatFieldValue(field, fieldValue(values, field.key))]),
  );
}

/** The faults of typed values, under the names that the server gives them: `fields.KEY`. */
export function valueIssues(fields: Field[], typed: Record<string, string>): Issues {
  const issues: Issues = {};
  for (const field of fields) {
    const reading = valueReader(field)(fieldValue(typed, field.key));
    if ('fault' in reading) issues[`fields.${field.key}`] = reading.fault;
  }
  return issues;
}

/** A form whose value `fields` is made by `typedValues`. */
interface FieldsForm {
  field(name: 'fields'): Binding<Record<string, string>>;
  field(name: `fields.${string}`): Binding<string>;
}

/** The value goes through the whole `fields`, because Mantine ignores a path with the key `constructor` or `prototype`. */
function bindingOf(form: FieldsForm, key: string): Binding<string> {
  const all = form.field('fields');
  const one = form.field(`fields.${key}`);
  function onChange(value: string): void {
    // This clears the server's error for the field.
    one.onChange(value);
    all.onChange({ ...all.value, [key]: value });
  }
  return { ...one, value: String(fieldValue(all.value, key) ?? ''), onChange };
}

/** The input for one of a customer's own fields. Its value is text, and an empty text is a blank. */
export function FieldValueInput({ form, field }: { form: FieldsForm; field: Field }): ReactNode {
  const props = { ...bindingOf(form, field.key), label: field.name, optional: true };
  switch (field.type) {
    case 'text':
      return <TextField {...props} />;
    case 'number':
      return <CodeField {...props} width="short" />;
    case 'date':
      return <CodeField {...props} hint={texts.dateHint} />;
    case 'choice': {
      const choices = (field.choices ?? []).map((value) => ({ value, label: value }));
      return <SelectField {...props} width="medium" data={[{ value: '', label: texts.blank }, ...choices]} />;
    }
  }
}
