import type { Generated, GeneratedAlways } from 'kysely';
import type { Issuer } from '../../../contract/invoices.ts';
import type { InvoiceContent } from '../../../domain/invoices/invoice.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    invoiceIssuer: { isOnly: Generated<boolean>; details: Issuer | null; version: number };
    priceLists: { partnerId: string; prices: Record<string, number>; version: number };
    purchaseTerms: { entryId: number; unitPrice: number | null; taxRate: number | null };
    invoices: {
      id: Generated<string>;
      number: number;
      partnerId: string;
      content: InvoiceContent;
      month: GeneratedAlways<string>;
      createdAt: Date;
    };
    invoiceVoids: { invoiceId: string; reason: string; createdAt: Date };
    billedEntries: { entryId: number; invoiceId: string };
  }
}
