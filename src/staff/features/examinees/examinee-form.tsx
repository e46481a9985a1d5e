import type { ReactNode } from 'react';
import { type ExamineeDetails, examineeEditCalls } from '../../../contract/examinee-edits.ts';
import { replacesAddress } from '../../../domain/email.ts';
import { blankDetails, isRenaming, loginIdFault, renameReasons } from '../../../domain/examinees/editing.ts';
import { genderLabels, verdictLabels } from '../../../domain/examinees/person.ts';
import type { Field } from '../../../domain/fields/field.ts';
import { foldWidth } from '../../../domain/japanese/text.ts';
import { formatDate } from '../../../domain/time/tokyo.ts';
import { LinkButton } from '../../ui/buttons.tsx';
import { FieldValueInput, typedValues, valueIssues } from '../../ui/form/field-value-input.tsx';
import { CodeField, FieldRow, LongTextField, SelectField, TextField } from '../../ui/form/fields.tsx';
import { Form } from '../../ui/form/form.tsx';
import { type Binding, type Issues, useCallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { examineeList, examinees, examineeEdit as texts } from './messages.ts';

const choices = (labels: Record<number, string>): { value: string; label: string }[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

function RenameField({ details, ...field }: { details: ExamineeDetails } & Binding<string>): ReactNode {
  const { ties, name, typedName } = details;
  const labels = name || typedName ? texts.renameReasons : texts.firstNameReasons;
  const canReplace = !ties.includes('result');
  const reasons = renameReasons
    .filter((reason) => canReplace || reason === 'samePerson')
    .map((value) => ({ value, label: labels[value] }));

  return (
    <>
      {ties.length > 0 && (
        <Notice tone="warning" title={texts.renameTitle}>
          {texts.renameWarning(ties)}
        </Notice>
      )}
      <SelectField
        {...field}
        label={texts.renameReason}
        hint={canReplace && texts.replaceHint}
        width="long"
        data={[{ value: '', label: examineeList.choose }, ...reasons]}
      />
    </>
  );
}

interface Props {
  id: string;
  details: ExamineeDetails;
  fields: Field[];
  listPath: string;
}

/** The form's values for a person's details, apart from the name. */
function valuesOf(details: Pick<ExamineeDetails, Exclude<keyof typeof blankDetails, 'fields'> | 'loginId'>) {
  return {
    kana: details.kana ?? '',
    gender: String(details.gender),
    loginId: details.loginId,
    birthDate: formatDate(details.birthDate ?? ''),
    email: details.email ?? '',
    verdict: String(details.verdict),
    memo1: details.memo1 ?? '',
    memo2: details.memo2 ?? '',
  };
}

const nobody = valuesOf({ ...blankDetails, loginId: '' });

export function ExamineeForm({ id, details, fields, listPath }: Props): ReactNode {
  const announce = useAnnounce();
  const { ties, typedName, version } = details;
  const stored = valuesOf(details);
  const storedValues = typedValues(fields, details.fields);
  // Renaming a named person always needs a reason, because they may have been told their ID without a record of it.
  const needsReason = (name: string): boolean =>
    (ties.length > 0 || details.name !== null) && isRenaming(details, name);
  const idOf = ({ loginId, renameReason }: { loginId: string; renameReason: string }): string =>
    renameReason === 'otherPerson' && loginId.trim() === '' ? details.loginId : foldWidth(loginId);

  const form = useCallForm(examineeEditCalls.updateExaminee, {
    params: { id },
    initialValues: { ...stored, fields: storedValues, name: details.name ?? '', renameReason: '' },
    toBody: (values) => ({
      ...values,
      loginId: idOf(values),
      gender: Number(values.gender),
      verdict: Number(values.verdict),
      birthDate: values.birthDate.trim() || null,
      email: values.email.trim() || null,
      renameReason: values.renameReason || undefined,
      version,
    }),
    check(values): Issues {
      const fault = loginIdFault(idOf(values), details.loginId);
      return {
        ...valueIssues(fields, values.fields),
        ...(fault && { loginId: fault }),
        ...(needsReason(values.name) && !values.renameReason && { renameReason: texts.chooseReason }),
      };
    },
    onSuccess: () => announce(isReplacing ? texts.replaced : texts.saved, listPath),
  });
  const { field, values, failure } = form;
  const isReplacing: boolean = values.renameReason === 'otherPerson';

  /** Choosing another person clears the earlier person's unedited values, and choosing back restores them. */
  function chooseReason(reason: string): void {
    field('renameReason').onChange(reason);
    if ((reason === 'otherPerson') === isReplacing) return;
    const [from, to] = isReplacing ? [nobody, stored] : [stored, nobody];
    for (const name of Object.keys(from) as (keyof typeof from)[]) {
      if (values[name] === from[name]) field(name).onChange(to[name]);
    }
    const nextValues = Object.entries(storedValues).map(([key, value]) => {
      const [unedited, next] = isReplacing ? ['', value] : [value, ''];
      return [key, values.fields[key] === unedited ? next : values.fields[key]];
    });
    field('fields').onChange(Object.fromEntries(nextValues));
  }

  // The server may ask for a reason too, if a link was handed out after the form was opened.
  const asksReason =
    isReplacing || needsReason(values.name) || failure?.problem?.code === 'rename_unconfirmed';
  const changesId = !isReplacing && idOf(values) !== details.loginId;
  const voidsMailedLink =
    !isReplacing &&
    ties.includes('link') &&
    !ties.includes('result') &&
    replacesAddress(details.email, values.email.trim());
  const typed = (family?: string, given?: string): string | undefined =>
    family && !isReplacing ? examinees.mismatch(`${family} ${given}`) : undefined;

  return (
    <Form
      guardsLeaving
      form={form}
      submitLabel={texts.save}
      secondary={<LinkButton to={listPath}>{common.backToList}</LinkButton>}
    >
      <FieldRow>
        <TextField
          optional
          label={examinees.name}
          hint={typed(typedName?.familyName, typedName?.givenName) ?? texts.nameHint}
          width="medium"
          {...field('name')}
        />
        <TextField
          optional
          label={examinees.kana}
          hint={typed(typedName?.familyKana, typedName?.givenKana)}
          width="medium"
          {...field('kana')}
        />
      </FieldRow>
      {asksReason && <RenameField details={details} {...field('renameReason')} onChange={chooseReason} />}
      <FieldRow>
        <CodeField
          optional={isReplacing}
          label={examinees.loginId}
          hint={texts.loginIdHint + (isReplacing ? texts.newIdHint : '')}
          {...field('loginId')}
        />
        <CodeField
          optional
          label={examinees.birthDate}
          hint={texts.birthDateHint + texts.linkOnlyHint}
          {...field('birthDate')}
        />
      </FieldRow>
      {changesId && <Notice tone="warning">{texts.idChanges(details.loginId)}</Notice>}
      <FieldRow>
        <CodeField optional label={texts.email} width="long" inputMode="email" {...field('email')} />
        <SelectField
          optional
          label={examinees.gender}
          width="short"
          data={choices(genderLabels)}
          {...field('gender')}
        />
      </FieldRow>
      {voidsMailedLink && <Notice tone="warning">{texts.addressMoves}</Notice>}
      {fields.length > 0 && (
        <FieldRow>
          {fields.map((own) => (
            <FieldValueInput key={own.key} field={own} form={form} />
          ))}
        </FieldRow>
      )}
      <SelectField
        optional
        label={examinees.verdict}
        width="short"
        data={choices(verdictLabels)}
        {...field('verdict')}
      />
      <FieldRow>
        <LongTextField
          optional
          rows={3}
          width="long"
          label={examinees.memo1}
          hint={texts.memoHint}
          {...field('memo1')}
        />
        <LongTextField
          optional
          rows={3}
          width="long"
          label={examinees.memo2}
          hint={texts.memoHint}
          {...field('memo2')}
        />
      </FieldRow>
    </Form>
  );
}
