import { Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Navigate, useLocation } from 'react-router';
import { instrumentCalls } from '../../../../contract/instruments.ts';
import { type PartnerDetails, partnerCalls } from '../../../../contract/partners.ts';
import { usePathParam } from '../../../ui/address.ts';
import { useCan } from '../../../ui/api/session.ts';
import { useCall, useRecord } from '../../../ui/api/use-call.ts';
import { LinkButton } from '../../../ui/buttons.tsx';
import { changedLoginId } from '../../../ui/form/company-form.ts';
import { usePasswordIssues } from '../../../ui/form/credential-checks.ts';
import { useCallForm } from '../../../ui/form/use-call-form.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { common } from '../../../ui/messages/common.ts';
import { Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/frames.tsx';
import { accountPaths } from '../../accounts/paths.ts';
import { invoicePaths } from '../../invoices/paths.ts';
import { QuotaPanel } from '../../quotas/quota-panels.tsx';
import { partners } from '../messages.ts';
import { PartnerTabs } from '../partner-tabs.tsx';
import { type Catalogue, licenceChanges, partnerValues, totalIssues } from '../partner-values.ts';
import { partnerPaths } from '../paths.ts';

interface Props {
  catalogue: Catalogue;
  onSaved: () => void;
}

function NewPartnerForm({ catalogue, onSaved }: Props): ReactNode {
  const checkPassword = usePasswordIssues('password');
  const form = useCallForm(partnerCalls.createPartner, {
    initialValues: partnerValues(catalogue),
    toBody: (values) => ({ ...values, licences: licenceChanges(values.licences, []) }),
    check: (values) => ({ ...checkPassword(values), ...totalIssues(values.licences, []) }),
    onSuccess: onSaved,
  });
  return <PartnerTabs form={form} catalogue={catalogue} />;
}

function EditPartnerForm({ catalogue, partner, onSaved }: Props & { partner: PartnerDetails }): ReactNode {
  const checkPassword = usePasswordIssues('password');
  const form = useCallForm(partnerCalls.updatePartner, {
    params: { id: partner.id },
    initialValues: partnerValues(catalogue, partner),
    toBody: ({ loginId, licences, ...values }) => ({
      ...values,
      version: partner.version,
      ...changedLoginId(loginId, partner.owner),
      licenceChanges: licenceChanges(licences, partner.licences),
      licenceTotals: licenceChanges(licences, []),
    }),
    check: (values) => ({ ...checkPassword(values), ...totalIssues(values.licences, partner.licences) }),
    onSuccess: onSaved,
  });
  return <PartnerTabs form={form} catalogue={catalogue} partner={partner} />;
}

/** The admin's form for a new or an existing partner, replaced by a confirmation once saved. */
function PartnerEditor({ partner }: { partner?: PartnerDetails }): ReactNode {
  const instruments = useCall(instrumentCalls.listInstruments, {});
  const elements = useCall(partnerCalls.listElements, {});
  const [isSaved, setSaved] = useState(false);

  if (isSaved) {
    return (
      <>
        <Notice tone="success" title={partner ? partners.edited : partners.added}>
          {partner ? partners.editedNext : partners.addedNext(location.origin + accountPaths.login)}
        </Notice>
        <Group gap="xs">
          <LinkButton variant="filled" to={partnerPaths.list}>
            {common.backToList}
          </LinkButton>
          {!partner && <LinkButton to={invoicePaths.prices}>{partners.setPrices}</LinkButton>}
        </Group>
      </>
    );
  }

  function show(catalogue: Catalogue): ReactNode {
    const props = { catalogue, onSaved: () => setSaved(true) };
    return partner ? <EditPartnerForm partner={partner} {...props} /> : <NewPartnerForm {...props} />;
  }

  return (
    <Loaded query={instruments}>
      {({ items }) => (
        <Loaded query={elements}>{({ names }) => show({ instruments: items, elementNames: names })}</Loaded>
      )}
    </Loaded>
  );
}

export function AddPartnerPage(): ReactNode {
  // Choosing this screen from the menu again is a new visit, and brings a blank form.
  const visit = useLocation().key;

  return (
    <AdminFrame title={partners.add}>
      <Panel>
        <PartnerEditor key={visit} />
      </Panel>
    </AdminFrame>
  );
}

function AdminsPage({ id }: { id: string }): ReactNode {
  const details = useRecord(partnerCalls.getPartnerDetails, { params: { id } });

  return (
    <AdminFrame title={partners.edit} subject={details.data?.name}>
      <Panel>
        <Loaded query={details}>{(partner) => <PartnerEditor partner={partner} />}</Loaded>
      </Panel>
      {details.data && <QuotaPanel kind="partner" id={id} name={details.data.name} />}
    </AdminFrame>
  );
}

export function EditPartnerPage(): ReactNode {
  const id = usePathParam('id');
  const canManage = useCan()('partners.manage');
  // A partner must not give itself licences, so it gets its own form.
  return canManage ? <AdminsPage id={id} /> : <Navigate to={partnerPaths.editOwn(id)} replace />;
}
