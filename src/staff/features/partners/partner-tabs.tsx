import { SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { maxElementNameLength, type PartnerDetails } from '../../../contract/partners.ts';
import { LinkButton } from '../../ui/buttons.tsx';
import { AddressFields } from '../../ui/form/address-fields.tsx';
import { AccountFields, ContactFields } from '../../ui/form/company-fields.tsx';
import { blankAccount, blankAddress, blankContacts, useUniqueLoginId } from '../../ui/form/company-form.ts';
import { CheckboxField, TextField } from '../../ui/form/fields.tsx';
import { TabbedForm } from '../../ui/form/tabbed-form.tsx';
import type { Binding, CallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { companies } from '../../ui/messages/companies.ts';
import { LicenceFields } from './licence-fields.tsx';
import { partners } from './messages.ts';
import type { Catalogue, PartnerValues } from './partner-values.ts';
import { partnerPaths } from './paths.ts';

interface ElementFieldsProps {
  defaultNames: string[];
  fieldOf: (index: number) => Binding<string>;
}

function ElementFields({ defaultNames, fieldOf }: ElementFieldsProps): ReactNode {
  return (
    <>
      <Text>{partners.elementHint(maxElementNameLength)}</Text>
      <SimpleGrid cols={{ base: 1, xs: 2, md: 3 }} spacing="lg" maw="58rem">
        {defaultNames.map((name, index) => (
          <TextField
            key={name}
            optional
            width="medium"
            label={partners.element(index, name)}
            {...fieldOf(index)}
          />
        ))}
      </SimpleGrid>
    </>
  );
}

interface Props {
  form: CallForm<PartnerValues>;
  catalogue: Catalogue;
  /** The partner being edited, if it is not a new one. */
  partner?: PartnerDetails;
}

export function PartnerTabs({ form: unchecked, catalogue, partner }: Props): ReactNode {
  const form = useUniqueLoginId(unchecked, partner?.owner);
  const { field } = form;

  return (
    <TabbedForm
      form={form}
      submitLabel={partner ? companies.submitEdit : common.register}
      secondary={<LinkButton to={partnerPaths.list}>{common.cancel}</LinkButton>}
      tabs={[
        {
          label: partners.tabs.company,
          fields: [...Object.keys({ ...blankAccount, ...blankAddress }), 'systemName'],
          content: (
            <>
              <AccountFields field={field} owner={partner?.owner} />
              <AddressFields field={field} />
              <TextField
                optional
                label={partners.systemName}
                hint={partners.systemNameHint}
                {...field('systemName')}
              />
              <CheckboxField
                label={partners.allowsTestRequests}
                hint={partners.allowsTestRequestsHint}
                {...field('allowsTestRequests')}
              />
            </>
          ),
        },
        {
          label: partners.tabs.contact,
          fields: Object.keys(blankContacts),
          content: <ContactFields field={field} owner={partner?.owner} />,
        },
        {
          label: partners.tabs.licences,
          fields: ['licences'],
          content: (
            <LicenceFields
              instruments={catalogue.instruments}
              holdings={partner?.licences}
              fieldOf={(code) => field(`licences.${code}`)}
            />
          ),
        },
        {
          label: partners.tabs.elements,
          fields: ['elementNames'],
          content: (
            <ElementFields
              defaultNames={catalogue.elementNames}
              fieldOf={(index) => field(`elementNames.${index}`)}
            />
          ),
        },
      ]}
    />
  );
}
