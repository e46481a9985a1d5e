import { type ReactNode, useState } from 'react';
import { type Quotas, quotaCalls } from '../../../contract/quotas.ts';
import { gigabyte } from '../../../domain/files/size.ts';
import { type QuotaKind, quotaKinds } from '../../../domain/quotas/quotas.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { NumberField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { toNumber } from '../../ui/form/typed-values.ts';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import type { Company } from '../../ui/shell/frames.tsx';
import { quotas as texts } from './messages.ts';

const setCalls = { partner: quotaCalls.setPartnerQuotas, customer: quotaCalls.setCustomerQuotas };

/** A limit as the form shows it: blank for the default, and storage in GB. */
function toTyped(kind: QuotaKind, { limit, defaultLimit }: Quotas[QuotaKind]): string {
  if (limit === defaultLimit) return '';
  return String(kind === 'storage' ? Number((limit / gigabyte).toFixed(6)) : limit);
}

function toLimit(kind: QuotaKind, typed: string): number | null {
  const amount = toNumber(typed);
  if (amount === undefined) return null;
  return kind === 'storage' ? Math.round(amount * gigabyte) : amount;
}

interface Props {
  company: Company & { name: string };
  quotas: Quotas;
  onClose: () => void;
}

export function LimitsDialog({ company, quotas, onClose }: Props): ReactNode {
  const announce = useAnnounce();
  // The limits as they were when the dialog opened, so that saving keeps what another admin has changed since.
  const [opened] = useState(quotas);
  const initialValues = Object.fromEntries(quotaKinds.map((kind) => [kind, toTyped(kind, opened[kind])]));
  const form = useCallForm(setCalls[company.kind], {
    params: { id: company.id },
    initialValues,
    toBody: (values) => {
      const changed = quotaKinds.filter((kind) => values[kind] !== initialValues[kind]);
      return {
        ...Object.fromEntries(changed.map((kind) => [kind, toLimit(kind, values[kind] ?? '')])),
        expected: Object.fromEntries(changed.map((kind) => [kind, opened[kind].limit])),
      };
    },
    onSuccess: () => {
      announce(texts.changed);
      onClose();
    },
  });

  return (
    <Dialog title={texts.changeOf(company.name)} onClose={onClose}>
      <Form
        form={form}
        submitLabel={texts.submit}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        {quotaKinds.map((kind) => (
          <NumberField
            key={kind}
            optional
            label={texts.field(kind)}
            hint={texts.fieldHint(kind, quotas[kind].used, quotas[kind].defaultLimit)}
            {...form.field(kind)}
          />
        ))}
      </Form>
    </Dialog>
  );
}
