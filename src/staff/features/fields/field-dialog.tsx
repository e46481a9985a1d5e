import { type ReactNode, useState } from 'react';
import { fieldCalls } from '../../../contract/customer-fields.ts';
import {
  type Field,
  type FieldType,
  fieldLimits,
  fieldTypeLabels,
  fieldTypes,
} from '../../../domain/fields/field.ts';
import { drawFieldKey } from '../../../domain/fields/new-key.ts';
import { soundsSensitive } from '../../../domain/fields/sensitive.ts';
import { foldWidth, tidySpaces } from '../../../domain/japanese/text.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { CheckboxField, CodeField, LongTextField, SelectField, TextField } from '../../ui/form/fields.tsx';
import { Fold } from '../../ui/form/fold.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { type Binding, useCallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { LossDialog } from './loss-dialog.tsx';
import { fieldTexts as texts } from './messages.ts';

interface Props {
  customerId: string;
  fields: Field[];
  /** The field to edit. Without one, a field is added. */
  field?: Field;
  onClose: () => void;
}

interface Typed {
  key: string;
  name: string;
  type: FieldType;
  choices: string;
}

const typeOptions = fieldTypes.map((value) => ({ value, label: fieldTypeLabels[value] }));

function toField({ key, name, type, choices }: Typed, isShownToViewers: boolean): Field {
  const field = { key: foldWidth(key), name: tidySpaces(name), type, isShownToViewers };
  const lines = new Set(choices.split('\n').map(tidySpaces).filter(Boolean));
  return type === 'choice' ? { ...field, choices: [...lines] } : field;
}

export function FieldDialog({ customerId, fields, field, onClose }: Props): ReactNode {
  const announce = useAnnounce();
  // The edit is of the fields as they were when the dialog opened, so that it overwrites nobody else's.
  const [stored] = useState(fields);
  const [index] = useState(field ? fields.indexOf(field) : fields.length);
  const [initial] = useState<Typed>(() => ({
    key: field?.key ?? drawFieldKey(),
    name: field?.name ?? '',
    type: field?.type ?? 'text',
    choices: field?.choices?.join('\n') ?? '',
  }));
  const [sent, setSent] = useState<Field>();

  // The values sit at the field's own place in the body, so that each issue finds its input.
  const form = useCallForm(fieldCalls.setFields, {
    params: { id: customerId },
    initialValues: { fields: { [index]: initial }, isShown: field?.isShownToViewers ?? false },
    toBody: (values) => ({
      fields: [...stored.slice(0, index), editedIn(values), ...stored.slice(index + 1)],
      expectedFields: stored,
    }),
    onSuccess: finish,
  });
  const edited = editedIn(form.values);
  const bind = (name: keyof Typed): Binding<string> => form.field(`fields.${index}.${name}`);
  const problem = form.failure?.problem;
  const loss = problem?.code === 'field_values_in_use' ? problem.losses[0] : undefined;

  function editedIn(values: { fields: Record<number, Typed>; isShown: boolean }): Field {
    return toField(values.fields[index] ?? initial, values.isShown);
  }

  function save(): void {
    setSent(edited);
    form.save();
  }

  function finish(): void {
    announce(texts.saved(edited.name));
    onClose();
  }

  const choices = bind('choices');
  const longChoice = edited.choices?.findIndex(({ length }) => length > fieldLimits.textLength);

  return (
    <Dialog title={field ? texts.editTitle : texts.add} onClose={onClose}>
      <Form
        form={{ ...form, save, failure: loss ? null : form.failure }}
        submitLabel={texts.save}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        <TextField label={texts.name} hint={texts.nameHint} width="medium" {...bind('name')} />
        {soundsSensitive(edited.name) && <Notice tone="warning">{texts.sensitive}</Notice>}
        <SelectField
          label={texts.type}
          hint={texts.typeHints[edited.type]}
          width="short"
          data={typeOptions}
          {...bind('type')}
        />
        {edited.type === 'choice' && (
          <LongTextField
            rows={4}
            label={texts.choices}
            hint={field ? texts.editedChoicesHint : texts.choicesHint}
            {...choices}
            error={choices.error ?? form.issues[`${choices.name}.${longChoice}`]}
          />
        )}
        <CheckboxField
          label={texts.showToViewers}
          hint={texts.showToViewersHint}
          {...form.field('isShown')}
        />
        {!field && (
          <Fold
            form={form}
            title={texts.keyTitle}
            hint={texts.key}
            fields={[bind('key').name]}
            isChanged={false}
          >
            <CodeField label={texts.key} hint={texts.keyHint} {...bind('key')} />
          </Fold>
        )}
      </Form>
      {loss && sent && (
        <LossDialog
          customerId={customerId}
          stored={stored}
          edited={sent}
          loss={loss}
          onSaved={finish}
          onClose={() => setSent(undefined)}
        />
      )}
    </Dialog>
  );
}
