import type { IssuedInvoice } from '../../domain/invoices/invoice.ts';
import { formatMonth } from '../../domain/invoices/months.ts';
import {
  addressLines,
  amountDue,
  describeLine,
  formatInvoiceNumber,
  formatYen,
  invoiceTitle,
  replacementNote,
} from '../../domain/invoices/wording.ts';
import { formatCount } from '../../domain/japanese/counts.ts';
import { formatDate } from '../../domain/time/tokyo.ts';
import type { Block } from '../pdf/block.ts';
import { type RenderedPdf, renderDocument } from '../pdf/render-document.ts';

const paragraph = (...lines: string[]): Block => ({ type: 'prose', text: lines.join('\n'), align: 'left' });

function section(title: string, text: string): Block[] {
  return text ? [{ type: 'subheading', text: title }, paragraph(text)] : [];
}

function headerBlocks(invoice: IssuedInvoice): Block[] {
  const { issuer, recipient, voided, dueOn } = invoice;
  const { label, value } = amountDue(invoice);
  const to: Block[] = [
    { type: 'subheading', text: `${recipient.name} 御中` },
    paragraph(...addressLines(recipient)),
  ];
  const from: Block[] = [
    { type: 'subheading', text: issuer.name },
    paragraph(...addressLines(issuer), `登録番号 ${issuer.registrationNumber}`),
  ];

  return [
    {
      type: 'heading',
      title: invoiceTitle(invoice),
      badge: voided ? '無効' : undefined,
      subtitles: [
        `請求書番号 ${formatInvoiceNumber(invoice.number)}　発行日 ${formatDate(invoice.issuedOn)}`,
      ],
    },
    ...(voided
      ? section(`この請求書は ${formatDate(voided.on)} に無効となりました`, `理由：${voided.reason}`)
      : []),
    { type: 'columns', columns: [{ blocks: to }, { blocks: from }] },
    {
      type: 'identity',
      label,
      name: value,
      facts: [
        { label: '対象月', value: `${formatMonth(invoice.month)}分` },
        ...(dueOn ? [{ label: 'お支払期限', value: formatDate(dueOn), isNotable: true }] : []),
      ],
    },
  ];
}

function lineTable({ lines }: IssuedInvoice): Block {
  return {
    type: 'table',
    columns: [
      { header: '取引日', share: 1.3 },
      { header: '内容', share: 3.9 },
      { header: '数量', share: 1.2, align: 'right' },
      { header: '単価（税抜）', share: 1.35, align: 'right' },
      { header: '税率', share: 0.7, align: 'right' },
      { header: '金額（税抜）', share: 1.8, align: 'right' },
    ],
    rows: lines.map((line) => [
      formatDate(line.date),
      describeLine(line, '\n'),
      formatCount(line.quantity),
      formatYen(line.unitPrice),
      `${line.taxRate}%`,
      formatYen(line.amount),
    ]),
  };
}

function taxTable({ taxes }: IssuedInvoice): Block {
  const table: Block = {
    type: 'table',
    columns: [
      { header: '税率別内訳', share: 0.8 },
      { header: '小計（税抜）', align: 'right' },
      { header: '消費税額', align: 'right' },
      { header: '合計（税込）', align: 'right' },
    ],
    rows: taxes.map(({ taxRate, subtotal, tax }) => [
      `${taxRate}%対象`,
      ...[subtotal, tax, subtotal + tax].map(formatYen),
    ]),
  };
  return { type: 'columns', columns: [{ blocks: [] }, { share: 2.5, blocks: [table] }] };
}

function closingBlocks(invoice: IssuedInvoice): Block[] {
  const { issuer, usage, dueOn, voided } = invoice;
  const used = usage.map(({ name, usedCount }) => `${name}　${formatCount(usedCount)}件`);
  return [
    ...section('お振込先', dueOn && !voided ? issuer.bankAccount : ''),
    ...section('備考', [replacementNote(invoice), issuer.note].filter(Boolean).join('\n')),
    ...section('ご参考：対象月の受検数（発行日時点）', used.join('\n') || '0件'),
    {
      type: 'notes',
      items: [
        '金額はライセンスの購入数と返却数によるもので、受検数では変わりません。',
        '消費税額は税率ごとの小計から計算し、1円未満を切り捨てています。',
      ],
    },
  ];
}

/** A qualified invoice (適格請求書), which with refund lines is also a 適格返還請求書. */
export function renderInvoice(invoice: IssuedInvoice): Promise<RenderedPdf> {
  const title = `${invoiceTitle(invoice)} ${formatInvoiceNumber(invoice.number)}${invoice.voided ? '（無効）' : ''}`;
  return renderDocument({
    title,
    footer: `${title}　${invoice.issuer.name}`,
    blocks: [...headerBlocks(invoice), lineTable(invoice), taxTable(invoice), ...closingBlocks(invoice)],
  });
}
