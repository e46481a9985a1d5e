import type { ReactNode } from 'react';
import { videoModes } from '../../../domain/tests/settings.ts';
import { hasEnded } from '../../../domain/time/period.ts';
import {
  CheckboxField,
  DateTimeField,
  LongTextField,
  NumberField,
  SelectField,
  TextField,
} from '../../ui/form/fields.tsx';
import { toInstant } from '../../ui/form/typed-values.ts';
import type { CallForm } from '../../ui/form/use-call-form.ts';
import { Notice } from '../../ui/notice.tsx';
import { FormSection } from './form-section.tsx';
import { tests, testForm as texts } from './messages.ts';
import { SurveyEditor } from './survey-editor.tsx';
import { hasVideo, type TestValues } from './test-values.ts';

const videoChoices = (['never', 'always', 'afterAllParts'] as const).map((mode) => ({
  value: String(videoModes[mode]),
  label: texts.videoModes[mode],
}));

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
      <NumberField
        optional
        label={texts.remainingNotice}
        hint={texts.remainingNoticeHint}
        {...field('remainingNoticeCount')}
      />

      <FormSection title={texts.beforeExam}>
        <CheckboxField label={texts.asksName} {...field('asksName')} />
        <CheckboxField label={texts.asksGender} hint={texts.asksGenderHint} {...field('asksGender')} />
        <CheckboxField label={texts.checksEnvironment} {...field('checksEnvironment')} />
        <CheckboxField label={texts.showsRecommendedEnvironment} {...field('showsRecommendedEnvironment')} />
        <CheckboxField label={texts.requiresLink} hint={texts.requiresLinkHint} {...field('requiresLink')} />
        <LongTextField
          optional
          rows={3}
          width="long"
          label={texts.loginText}
          hint={texts.loginTextHint}
          {...field('loginText')}
        />
      </FormSection>

      <FormSection title={texts.afterExam}>
        <CheckboxField label={texts.showsResult} hint={texts.showsResultHint} {...field('showsResult')} />
        <SelectField optional label={texts.videoMode} data={videoChoices} {...field('videoMode')} />
        {hasVideo(values) && (
          <TextField
            label={texts.videoUrl}
            hint={texts.videoUrlHint}
            inputMode="url"
            {...field('videoUrl')}
          />
        )}
      </FormSection>

      <SurveyEditor form={form} />
    </>
  );
}
