import { Button, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { invoiceCalls } from '../../../../contract/invoices.ts';
import type { InvoiceContent } from '../../../../domain/invoices/invoice.ts';
import { monthOf } from '../../../../domain/invoices/months.ts';
import { amountDue, invoiceTitle } from '../../../../domain/invoices/wording.ts';
import { usePathParam } from '../../../ui/address.ts';
import { useAction, useCall } from '../../../ui/api/use-call.ts';
import { LinkButton } from '../../../ui/buttons.tsx';
import { ConfirmDialog } from '../../../ui/dialog.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { PartnerFrame } from '../../../ui/shell/frames.tsx';
import { InvoiceSheet } from '../invoice-sheet.tsx';
import { invoices } from '../messages.ts';
import { invoicePaths } from '../paths.ts';

interface Props {
  partner: { id: string; name: string };
  month: string;
}

function Obstacle({
  code,
  detail,
  partnerName,
}: Record<'code' | 'detail' | 'partnerName', string>): ReactNode {
  const remedies: Record<string, ReactNode> = {
    issuer_missing: <LinkButton to={invoicePaths.issuer}>{invoices.setIssuer}</LinkButton>,
    price_missing: <LinkButton to={invoicePaths.pricesOf(partnerName)}>{invoices.setPrices}</LinkButton>,
  };
  return (
    <Notice tone="warning" title={invoices.cannotIssue} action={remedies[code]}>
      {detail}
    </Notice>
  );
}

function DraftPanel({ partner, month }: Props): ReactNode {
  const params = { id: partner.id };
  const announce = useAnnounce();
  const draft = useCall(invoiceCalls.getInvoiceDraft, { params, query: { month } });
  const issuing = useAction(invoiceCalls.issueInvoice);
  // The draft as it was when the confirmation opened. The server issues that amount or refuses.
  const [confirming, setConfirming] = useState<InvoiceContent>();

  function issue({ total }: InvoiceContent): void {
    issuing.mutate(
      { params, body: { month, total } },
      {
        onSuccess: ({ id }) => announce(invoices.issued, invoicePaths.invoice(partner.id, id)),
        onError: ({ problem }) => {
          // Without a reply the invoice may exist, so the dialog stays open, and pressing again leads to it.
          if (!problem) return;
          setConfirming(undefined);
          void draft.refetch();
        },
      },
    );
  }

  function ask(content: InvoiceContent): void {
    issuing.reset();
    setConfirming(content);
  }

  const failure = issuing.error && <Notice tone="error">{issuing.error.message}</Notice>;
  return (
    <Loaded query={draft}>
      {({ content, obstacles }) => (
        <Panel
          title={content && invoiceTitle(content)}
          actions={
            <>
              <LinkButton to={invoicePaths.month(month)}>{invoices.toMonth}</LinkButton>
              {content && <Button onClick={() => ask(content)}>{invoices.issue}</Button>}
            </>
          }
        >
          {obstacles.map((obstacle) => (
            <Obstacle key={obstacle.detail} {...obstacle} partnerName={partner.name} />
          ))}
          {content && monthOf(content.issuedOn) === month && (
            <Notice tone="info">{invoices.monthIsOpen}</Notice>
          )}
          {!confirming && failure}
          {content && <InvoiceSheet content={content} />}
          {confirming && (
            <ConfirmDialog
              title={invoices.issueTitle}
              confirmLabel={invoices.issue}
              isBusy={issuing.isPending}
              onConfirm={() => issue(confirming)}
              onClose={() => setConfirming(undefined)}
            >
              <Stack>
                {invoices.issueWarning(confirming.recipient.name, amountDue(confirming))}
                {failure}
              </Stack>
            </ConfirmDialog>
          )}
        </Panel>
      )}
    </Loaded>
  );
}

export function DraftPage(): ReactNode {
  const month = usePathParam('month');
  return (
    <PartnerFrame title={invoices.draft}>
      {(partner) => <DraftPanel partner={partner} month={month} />}
    </PartnerFrame>
  );
}
