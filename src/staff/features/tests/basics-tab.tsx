import type { ReactNode } from 'react';
import { hasEnded } from '../../../domain/time/period.ts';
import { DateTimeField, FieldRow, NumberField, TextField } from '../../ui/form/fields.tsx';
import { Fold } from '../../ui/form/fold.tsx';
import { toInstant, toNumber } from '../../ui/form/typed-values.ts';
import type { CallForm } from '../../ui/form/use-call-form.ts';
import { Notice } from '../../ui/notice.tsx';
import { tests, testForm as texts } from './messages.ts';
import { OptionFields, OptionFold } from './option-fields.tsx';
import { hasChangedOptions, optionsIn, type TestValues } from './test-values.ts';

interface Props {
  form: CallForm<TestValues>;
  isEdit: boolean;
  allowance: number | undefined;
}

export function BasicsTab({ form, isEdit, allowance }: Props): ReactNode {
  const { field, values } = form;
  const end = toInstant(values.endsAt);
  return (
    <>
      <FieldRow>
        <TextField label={tests.name} hint={texts.nameHint} {...field('name')} />
        <NumberField
          label={tests.seats}
          hint={isEdit ? texts.editedSeatsHint : texts.seatsHint + texts.allowanceLeft(allowance)}
          {...field('seats')}
        />
      </FieldRow>
      <FieldRow>
        <DateTimeField label={texts.startsAt} {...field('startsAt')} />
        <DateTimeField label={texts.endsAt} hint={texts.endsAtHint} {...field('endsAt')} />
      </FieldRow>
      {end && hasEnded(new Date(end), new Date()) && <Notice tone="warning">{texts.alreadyEnded}</Notice>}
      <div>
        <OptionFold form={form} section="beforeExam" {...texts.folds.beforeExam} />
        <OptionFold form={form} section="afterExam" {...texts.folds.afterExam} />
        <OptionFold form={form} section="survey" {...texts.folds.survey} />
        <Fold
          {...texts.folds.closing}
          form={form}
          fields={['graceMinutes', ...optionsIn('basics')]}
          isChanged={Boolean(toNumber(values.graceMinutes)) || hasChangedOptions('basics', values)}
        >
          <NumberField
            optional
            label={texts.graceMinutes}
            hint={texts.graceHint}
            {...field('graceMinutes')}
          />
          <OptionFields form={form} section="basics" />
        </Fold>
      </div>
    </>
  );
}
