import { SimpleGrid, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { type PartnerDetails, partnerCalls } from '../../../../contract/partners.ts';
import { scaleElementCount } from '../../../../domain/instruments/elements.ts';
import { usePathParam } from '../../../ui/address.ts';
import { useCan, useUser } from '../../../ui/api/session.ts';
import { useCall, useRecord } from '../../../ui/api/use-call.ts';
import { LinkButton, TextLink } from '../../../ui/buttons.tsx';
import { Facts } from '../../../ui/facts.tsx';
import { AddressFields } from '../../../ui/form/address-fields.tsx';
import { ContactFields, OwnerPasswordField } from '../../../ui/form/company-fields.tsx';
import { blankAddress, blankContacts } from '../../../ui/form/company-form.ts';
import { usePasswordIssues } from '../../../ui/form/credential-checks.ts';
import { TabbedForm } from '../../../ui/form/tabbed-form.tsx';
import { useCallForm } from '../../../ui/form/use-call-form.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { common } from '../../../ui/messages/common.ts';
import { companies } from '../../../ui/messages/companies.ts';
import { Panel } from '../../../ui/panel.tsx';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { PartnerFrame } from '../../../ui/shell/frames.tsx';
import { accountPaths } from '../../accounts/paths.ts';
import { customerPaths } from '../../customers/paths.ts';
import { QuotaPanel } from '../../quotas/quota-panels.tsx';
import { partners } from '../messages.ts';
import { partnerPaths } from '../paths.ts';

function ElementNames({ own }: { own: string[] }): ReactNode {
  return (
    <Loaded query={useCall(partnerCalls.listElements, {})}>
      {({ names }) => (
        <>
          <Text>{partners.elementsFixed}</Text>
          <SimpleGrid cols={{ base: 3, sm: 6 }}>
            {names.slice(0, scaleElementCount).map((name, index) => (
              <Facts
                key={name}
                facts={[{ label: partners.element(index, name), value: own[index] || name }]}
              />
            ))}
          </SimpleGrid>
        </>
      )}
    </Loaded>
  );
}

/** The form for the details that a partner may edit itself. */
function OwnDetailsForm({ partner }: { partner: PartnerDetails }): ReactNode {
  const announce = useAnnounce();
  const canManage = useCan()('partners.manage');
  const isColleague = useUser().id !== partner.owner.id && !canManage;
  const home = customerPaths.list(partner.id);
  const form = useCallForm(partnerCalls.updatePartnerDetails, {
    params: { id: partner.id },
    initialValues: { ...partner, password: '' },
    check: usePasswordIssues('password'),
    onSuccess: () => announce(partners.ownSaved, home),
  });

  return (
    <TabbedForm
      form={form}
      submitLabel={companies.update}
      failureTitle={partners.ownNotSaved}
      secondary={<LinkButton to={home}>{common.cancel}</LinkButton>}
      tabs={[
        {
          label: partners.tabs.company,
          fields: ['password', ...Object.keys({ ...blankAddress, ...blankContacts })],
          content: (
            <>
              <div>
                <Facts
                  facts={[
                    { label: companies.name, value: partner.name },
                    {
                      label: isColleague ? partners.ownersLoginId : companies.loginId,
                      value: partner.owner.loginId,
                    },
                  ]}
                />
                <Text size="sm" c="dimmed" mt="xs">
                  {canManage ? (
                    <TextLink to={partnerPaths.edit(partner.id)}>{partners.editAsAdmin}</TextLink>
                  ) : (
                    partners.nameFixed
                  )}
                </Text>
              </div>
              {isColleague ? (
                <Text size="sm">
                  {partners.passwordsElsewhere(partner.owner.name)}{' '}
                  <TextLink to={accountPaths.ownAccount}>{partners.changeOwnPassword}</TextLink>
                </Text>
              ) : (
                <OwnerPasswordField owner={partner.owner} {...form.field('password')} />
              )}
              <AddressFields field={form.field} />
              <Title order={2} mt="sm">
                {partners.tabs.contact}
              </Title>
              <ContactFields field={form.field} owner={partner.owner} />
            </>
          ),
        },
        { label: partners.tabs.elements, fields: [], content: <ElementNames own={partner.elementNames} /> },
      ]}
    />
  );
}

export function OwnDetailsPage(): ReactNode {
  const details = useRecord(partnerCalls.getPartnerDetails, { params: { id: usePathParam('id') } });

  return (
    <PartnerFrame title={companies.edit}>
      {({ id, name }) => (
        <>
          <Panel>
            <Loaded query={details}>{(partner) => <OwnDetailsForm partner={partner} />}</Loaded>
          </Panel>
          <QuotaPanel kind="partner" id={id} name={name} />
        </>
      )}
    </PartnerFrame>
  );
}
