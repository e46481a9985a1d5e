import type { ReactNode } from 'react';
import { hasEnded } from '../../../domain/time/period.ts';
import { DateTimeField, NumberField, TextField } from '../../ui/form/fields.tsx';
import { toInstant } from '../../ui/form/typed-values.ts';
import type { CallForm } from '../../ui/form/use-call-form.ts';
import { Notice } from '../../ui/notice.tsx';
import { FormSection } from './form-section.tsx';
import { tests, testForm as texts } from './messages.ts';
import { OptionFields } from './option-fields.tsx';
import type { TestValues } from './test-values.ts';

export function BasicsTab({ form, isEdit }: { form: CallForm<TestValues>; isEdit: boolean }): ReactNode {
  const { field, values } = form;
  const end = toInstant(values.endsAt);
  return (
    <>
      <TextField label={tests.name} hint={texts.nameHint} {...field('name')} />
      <NumberField
        label={tests.seats}
        hint={isEdit ? texts.editedSeatsHint : texts.seatsHint}
        {...field('seats')}
      />
      <DateTimeField label={texts.startsAt} {...field('startsAt')} />
      <DateTimeField label={texts.endsAt} hint={texts.endsAtHint} {...field('endsAt')} />
      {end && hasEnded(new Date(end), new Date()) && <Notice tone="warning">{texts.alreadyEnded}</Notice>}
      <NumberField optional label={texts.graceMinutes} hint={texts.graceHint} {...field('graceMinutes')} />
      <OptionFields form={form} section="basics" />
      <FormSection title={texts.beforeExam}>
        <OptionFields form={form} section="beforeExam" />
      </FormSection>
      <FormSection title={texts.afterExam}>
        <OptionFields form={form} section="afterExam" />
      </FormSection>
      <OptionFields form={form} section="survey" />
    </>
  );
}
