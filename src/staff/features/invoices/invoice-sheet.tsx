import { SimpleGrid, Stack, Text } from '@mantine/core';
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
import classes from './invoice-sheet.module.css';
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

function Figures({
  rows,
  className,
}: {
  rows: { label: string; value: string }[];
  className?: string;
}): ReactNode {
  return (
    <dl className={`${classes.figures} ${className}`}>
      {rows.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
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
  const usage = content.usage.map(({ name, usedCount }) => ({
    label: name,
    value: invoices.uses(formatCount(usedCount)),
  }));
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
        isStacked
        label={invoices.lines}
        columns={columns}
        rows={content.lines}
        rowKey={({ entryId, refunds }) => `${entryId}:${refunds?.entryId}`}
      />
      <Figures rows={taxes} className={classes.taxes} />
      <SimpleGrid cols={{ base: 1, sm: 2 }} className={classes.foot}>
        <Stack>
          {dueOn && !isVoid && <TextBlock title={invoices.bankAccount} lines={[issuer.bankAccount]} />}
          {notes.length > 0 && <TextBlock title={invoices.note} lines={notes} />}
        </Stack>
        <div>
          <Text fw={600}>{invoices.usage}</Text>
          {usage.length > 0 ? <Figures rows={usage} className={classes.usage} /> : invoices.noUsage}
        </div>
      </SimpleGrid>
    </>
  );
}
