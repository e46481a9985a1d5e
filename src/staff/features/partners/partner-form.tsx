import type { ReactNode } from 'react';
import { type PartnerDetails, partnerCalls } from '../../../contract/partners.ts';
import { changedLoginId, usePasswordCheck } from '../../ui/form/company-form.ts';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { PartnerTabs } from './partner-tabs.tsx';
import { type Catalogue, licenceChanges, partnerValues, totalIssues } from './partner-values.ts';

interface Props {
  catalogue: Catalogue;
  onSaved: () => void;
}

export function NewPartnerForm({ catalogue, onSaved }: Props): ReactNode {
  const checkPassword = usePasswordCheck();
  const form = useCallForm(partnerCalls.createPartner, {
    initialValues: partnerValues(catalogue),
    toBody: (values) => ({ ...values, licences: licenceChanges(values.licences, []) }),
    check: (values) => ({ ...checkPassword(values), ...totalIssues(values.licences, []) }),
    onSuccess: onSaved,
  });
  return <PartnerTabs form={form} catalogue={catalogue} />;
}

export function EditPartnerForm({
  catalogue,
  partner,
  onSaved,
}: Props & { partner: PartnerDetails }): ReactNode {
  const checkPassword = usePasswordCheck();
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
