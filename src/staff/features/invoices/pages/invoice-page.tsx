import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Navigate } from 'react-router';
import { type Invoice, invoiceCalls } from '../../../../contract/invoices.ts';
import { formatInvoiceNumber, invoiceTitle } from '../../../../domain/invoices/wording.ts';
import { formatDate } from '../../../../domain/time/tokyo.ts';
import { usePathParam } from '../../../ui/address.ts';
import { useCan } from '../../../ui/api/session.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { LinkButton } from '../../../ui/buttons.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { TextField } from '../../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../../ui/form/form.tsx';
import { useCallForm } from '../../../ui/form/use-call-form.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { common } from '../../../ui/messages/common.ts';
import { Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { PartnerFrame } from '../../../ui/shell/frames.tsx';
import { shellPaths } from '../../../ui/shell/paths.ts';
import { InvoiceSheet } from '../invoice-sheet.tsx';
import { invoices } from '../messages.ts';
import { invoicePaths } from '../paths.ts';
import { Downloads } from '../state-and-downloads.tsx';

function VoidDialog({ invoice, onClose }: { invoice: Invoice; onClose: () => void }): ReactNode {
  const announce = useAnnounce();
  const form = useCallForm(invoiceCalls.voidInvoice, {
    params: { id: invoice.id },
    initialValues: { reason: '' },
    onSuccess: () => announce(invoices.voided, invoicePaths.draft(invoice.partnerId, invoice.month)),
  });

  return (
    <Dialog title={invoices.voidTitle} onClose={onClose}>
      <Form
        isDestructive
        form={form}
        submitLabel={invoices.voidIt}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        <div>{invoices.voidWarning(formatInvoiceNumber(invoice.number))}</div>
        <TextField label={invoices.reason} hint={invoices.reasonHint} {...form.field('reason')} />
      </Form>
    </Dialog>
  );
}

function Issued({ invoice }: { invoice: Invoice }): ReactNode {
  const canManage = useCan()('invoices.manage');
  const [isVoiding, setVoiding] = useState(false);
  const { voided } = invoice;

  return (
    <Panel
      title={`${invoiceTitle(invoice)} ${formatInvoiceNumber(invoice.number)}`}
      actions={<Downloads id={invoice.id} />}
    >
      {voided && (
        <Notice tone="warning" title={invoices.voidedOn(formatDate(voided.on))}>
          {voided.reason}
        </Notice>
      )}
      <InvoiceSheet content={invoice} isVoid={voided !== null} />
      {canManage && (
        <Group justify="space-between">
          <LinkButton to={invoicePaths.month(invoice.month)}>{invoices.toMonth}</LinkButton>
          {!voided && (
            <Button variant="default" onClick={() => setVoiding(true)}>
              {invoices.voidIt}
            </Button>
          )}
        </Group>
      )}
      {isVoiding && <VoidDialog invoice={invoice} onClose={() => setVoiding(false)} />}
    </Panel>
  );
}

function InvoicePanel({ partnerId, id }: { partnerId: string; id: string }): ReactNode {
  return (
    <Loaded query={useCall(invoiceCalls.getInvoice, { params: { id } })}>
      {(invoice) =>
        invoice.partnerId === partnerId ? (
          <Issued invoice={invoice} />
        ) : (
          <Navigate to={shellPaths.forbidden} replace />
        )
      }
    </Loaded>
  );
}

export function InvoicePage(): ReactNode {
  const invoiceId = usePathParam('invoiceId');
  return (
    <PartnerFrame title={invoices.one}>
      {({ id }) => <InvoicePanel partnerId={id} id={invoiceId} />}
    </PartnerFrame>
  );
}
