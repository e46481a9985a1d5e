import { Group, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { InvoiceContent, Line } from '../../../domain/invoices/invoice.ts';
import { formatMonth } from '../../../domain/invoices/months.ts';
import {
  addressLines,
  amountDue,
  describeLine,
  formatYen,
  replacementNote,
} from '../../../domain/invoices/wording.ts';
import { formatDate } from '../../../domain/time/tokyo.ts';
import { Facts } from '../../ui/facts.tsx';
import { formatCount } from '../../ui/messages/common.ts';
import { type Column, DataTable } from '../../ui/table/data-table.tsx';
import { invoices } from './messages.ts';

const columns: Column<Line>[] = [
  { header: invoices.date, cell: (line) => formatDate(line.date) },
  { header: invoices.description, kind: 'name', cell: (line) => describeLine(line) },
  { header: invoices.quantity, kind: 'number', cell: (line) => line.quantity },
  { header: invoices.unitPrice, kind: 'number', cell: (line) => formatYen(line.unitPrice) },
  { header: invoices.rate, kind: 'number', cell: (line) => `${line.taxRate}%` },
  { header: invoices.amount, kind: 'number', cell: (line) => formatYen(line.amount) },
];

function TextBlock({ title, lines }: { title: string; lines: string[] }): ReactNode {
  return (
    <div>
      <Text fw={600}>{title}</Text>
      <Text style={{ whiteSpace: 'pre-line' }}>{lines.join('\n')}</Text>
    </div>
  );
}

/** Shows the same content as the invoice's PDF, for a draft or an issued invoice. */
export function InvoiceSheet({ content, isVoid }: { content: InvoiceContent; isVoid?: boolean }): ReactNode {
  const { issuer, recipient, dueOn } = content;
  const facts = [
    amountDue(content),
    { label: invoices.month, value: formatMonth(content.month) },
    { label: invoices.issuedOn, value: formatDate(content.issuedOn) },
    ...(dueOn ? [{ label: invoices.dueOn, value: formatDate(dueOn) }] : []),
  ];
  const taxes = content.taxes.flatMap(({ taxRate, subtotal, tax }) => [
    { label: invoices.subtotal(taxRate), value: formatYen(subtotal) },
    { label: invoices.tax(taxRate), value: formatYen(tax) },
  ]);
  const usage = content.usage.map(({ name, usedCount }) => invoices.uses(name, formatCount(usedCount)));
  const notes = [replacementNote(content), issuer.note].filter(Boolean);

  return (
    <>
      <Facts isProminent facts={facts} />
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <TextBlock title={invoices.recipient(recipient.name)} lines={addressLines(recipient)} />
        <TextBlock
          title={issuer.name}
          lines={[...addressLines(issuer), invoices.registration(issuer.registrationNumber)]}
        />
      </SimpleGrid>
      <DataTable
        label={invoices.lines}
        columns={columns}
        rows={content.lines}
        rowKey={({ entryId, refunds }) => `${entryId}:${refunds?.entryId}`}
      />
      <Group justify="flex-end">
        <Facts facts={taxes} />
      </Group>
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        {dueOn && !isVoid && <TextBlock title={invoices.bankAccount} lines={[issuer.bankAccount]} />}
        {notes.length > 0 && <TextBlock title={invoices.note} lines={notes} />}
        <TextBlock title={invoices.usage} lines={usage.length > 0 ? usage : [invoices.noUsage]} />
      </SimpleGrid>
    </>
  );
}
