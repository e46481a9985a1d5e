import { type ReactNode, useState } from 'react';
import { invitationCalls, type MailingSettings } from '../../../contract/invitations.ts';
import { languageChoices } from '../../../domain/invitations/kinds.ts';
import { foldWidth } from '../../../domain/japanese/text.ts';
import { CheckboxField, CodeField, SelectField } from '../../ui/form/fields.tsx';
import { Form } from '../../ui/form/form.tsx';
import { type CallForm, useCallForm } from '../../ui/form/use-call-form.ts';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { invitations } from './messages.ts';

const texts = invitations.settings;
const languages = languageChoices.map((value) => ({ value, label: invitations.languages[value] }));
const hours = Array.from({ length: 24 }, (_, hour) => ({ value: String(hour), label: `${hour}:00` }));

type Typed = { language: string; sendsCompletion: boolean; reminderDays: string; reminderHour: string };

/** Text that is not a list of numbers stays text, so that the schema faults the field as a whole. */
function toDays(typed: string): number[] | string {
  const words = foldWidth(typed).match(/[^\s,、・]+/g) ?? [];
  return words.every((word) => /^\d{1,9}$/.test(word)) ? words.map(Number) : typed;
}

function toSettings(typed: Typed): Record<keyof MailingSettings, unknown> {
  return { ...typed, reminderDays: toDays(typed.reminderDays), reminderHour: Number(typed.reminderHour) };
}

export function SettingsForm({ testId, settings }: { testId: string; settings: MailingSettings }): ReactNode {
  const announce = useAnnounce();
  // The settings that the server is expected to hold. Only this form's save updates them, never a refetch.
  const [expected, setExpected] = useState<unknown>(settings);
  const form: CallForm<Typed> = useCallForm(invitationCalls.saveMailingSettings, {
    params: { id: testId },
    initialValues: {
      language: settings.language as string,
      sendsCompletion: settings.sendsCompletion,
      reminderDays: settings.reminderDays.join(', '),
      reminderHour: String(settings.reminderHour),
    },
    toBody: (values) => ({ ...toSettings(values), expected }),
    onSuccess: () => {
      setExpected(toSettings(form.values));
      announce(texts.saved);
    },
  });

  return (
    <Form form={form} submitLabel={texts.save}>
      <CodeField optional label={texts.days} hint={texts.daysHint} {...form.field('reminderDays')} />
      <SelectField label={texts.hour} width="short" data={hours} {...form.field('reminderHour')} />
      <CheckboxField label={texts.sendsCompletion} {...form.field('sendsCompletion')} />
      <SelectField
        label={texts.language}
        hint={texts.languageHint}
        width="medium"
        data={languages}
        {...form.field('language')}
      />
    </Form>
  );
}
