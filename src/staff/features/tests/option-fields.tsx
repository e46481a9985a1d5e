import type { ReactNode } from 'react';
import { type Control, type OptionSection, testOptions } from '../../../contract/test-options.ts';
import {
  CheckboxField,
  CodeField,
  LongTextField,
  NumberField,
  SelectField,
  TextField,
} from '../../ui/form/fields.tsx';
import { Fold } from '../../ui/form/fold.tsx';
import type { Binding, CallForm } from '../../ui/form/use-call-form.ts';
import { type OptionText, optionTexts } from './messages.ts';
import { SurveyEditor } from './survey-editor.tsx';
import { hasChangedOptions, isInUse, optionsIn, type TestValues } from './test-values.ts';

type TextControl = Exclude<Control, 'checkbox' | 'survey'>;

const textFields: Record<TextControl, (props: OptionText & Binding<string>) => ReactNode> = {
  number: (props) => <NumberField optional {...props} />,
  date: (props) => <CodeField optional {...props} />,
  url: (props) => <TextField inputMode="url" {...props} />,
  longText: (props) => <LongTextField optional rows={3} width="long" {...props} />,
  select: ({ choices = [], ...props }) => <SelectField optional data={choices} {...props} />,
};

interface Props {
  form: CallForm<TestValues>;
  section: OptionSection;
}

/** The fields of the settings that are declared for one section of the test form. */
export function OptionFields({ form, section }: Props): ReactNode {
  return optionsIn(section)
    .filter((name) => isInUse(name, form.values))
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

/** A section's settings, folded away until one of them is wanted. */
export function OptionFold({ form, section, ...texts }: Props & { title: string; hint: string }): ReactNode {
  return (
    <Fold
      {...texts}
      form={form}
      fields={optionsIn(section)}
      isChanged={hasChangedOptions(section, form.values)}
    >
      <OptionFields form={form} section={section} />
    </Fold>
  );
}
