import type { ReactNode } from 'react';
import {
  type Control,
  type OptionSection,
  optionNames,
  testOptions,
} from '../../../contract/test-options.ts';
import {
  CheckboxField,
  CodeField,
  LongTextField,
  NumberField,
  SelectField,
  TextField,
} from '../../ui/form/fields.tsx';
import type { Binding, CallForm } from '../../ui/form/use-call-form.ts';
import { type OptionText, optionTexts } from './messages.ts';
import { SurveyEditor } from './survey-editor.tsx';
import { isInUse, type TestValues } from './test-values.ts';

type TextControl = Exclude<Control, 'checkbox' | 'survey'>;

const textFields: Record<TextControl, (props: OptionText & Binding<string>) => ReactNode> = {
  number: (props) => <NumberField optional {...props} />,
  date: (props) => <CodeField optional {...props} />,
  url: (props) => <TextField inputMode="url" {...props} />,
  longText: (props) => <LongTextField optional rows={3} width="long" {...props} />,
  select: ({ choices = [], ...props }) => <SelectField optional data={choices} {...props} />,
};

/** The fields of the settings that are declared for one section of the test form. */
export function OptionFields({
  form,
  section,
}: {
  form: CallForm<TestValues>;
  section: OptionSection;
}): ReactNode {
  return optionNames
    .filter((name) => testOptions[name].section === section && isInUse(name, form.values))
    .map((name) => {
      const { control } = testOptions[name];
      if (control === 'survey') return <SurveyEditor key={name} form={form} />;
      const props = { ...optionTexts[name], ...form.field(name) };
      if (control === 'checkbox')
        return <CheckboxField key={name} {...(props as OptionText & Binding<boolean>)} />;
      const Field = textFields[control];
      return <Field key={name} {...(props as OptionText & Binding<string>)} />;
    });
}
