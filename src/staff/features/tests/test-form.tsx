import type { ReactNode } from 'react';
import { type OptionSection, optionNames, testOptions } from '../../../contract/test-options.ts';
import { LinkButton } from '../../ui/buttons.tsx';
import { TabbedForm } from '../../ui/form/tabbed-form.tsx';
import { common } from '../../ui/messages/common.ts';
import { BasicsTab } from './basics-tab.tsx';
import { testForm } from './messages.ts';
import { type PartsProps, PartsTab } from './parts-tab.tsx';
import { ReportsTab } from './reports-tab.tsx';

interface Props extends PartsProps {
  submitLabel: string;
  cancelTo: string;
  /** Further fields, at the end of the last tab. */
  children?: ReactNode;
}

const lastSections: OptionSection[] = ['reports', 'outputs', 'pdfRules'];
const lastFields = [
  'reports',
  'note',
  ...optionNames.filter((name) => lastSections.includes(testOptions[name].section)),
];

/** The three tabs that adding, copying, editing and applying share. */
export function TestForm({ submitLabel, cancelTo, children, ...parts }: Props): ReactNode {
  const { form, offers, edited, allowance } = parts;
  const { tabs } = testForm;

  return (
    <TabbedForm
      isStepped
      form={form}
      submitLabel={submitLabel}
      secondary={<LinkButton to={cancelTo}>{common.cancel}</LinkButton>}
      tabs={[
        {
          label: edited ? tabs.edited : tabs.basics,
          fields: Object.keys(form.values).filter(
            (field) => field !== 'parts' && !lastFields.includes(field),
          ),
          content: <BasicsTab form={form} isEdit={edited !== undefined} allowance={allowance} />,
        },
        { label: tabs.parts, fields: ['parts'], content: <PartsTab {...parts} /> },
        {
          label: tabs.reports,
          fields: lastFields,
          content: (
            <>
              <ReportsTab form={form} offers={offers} />
              {children}
            </>
          ),
        },
      ]}
    />
  );
}
