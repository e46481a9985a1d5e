import { IconReceiptYen } from '@tabler/icons-react';
import type { Screen } from '../../ui/shell/screen.ts';
import { invoices } from './messages.ts';
import { invoicePaths } from './paths.ts';

export const invoiceScreens: Screen[] = [
  {
    path: invoicePaths.list,
    access: 'invoices.manage',
    page: async () => (await import('./pages/invoice-list-page.tsx')).InvoiceListPage,
    menu: { name: 'admin', group: 'sales', position: 7, label: invoices.list, icon: IconReceiptYen },
  },
  {
    path: invoicePaths.ofPartner(':id'),
    access: 'invoices.read',
    page: async () => (await import('./pages/partner-invoices-page.tsx')).PartnerInvoicesPage,
    menu: { name: 'partner', group: 'sales', position: 7, label: invoices.list, icon: IconReceiptYen },
  },
  {
    path: invoicePaths.invoice(':id', ':invoiceId'),
    access: 'invoices.read',
    page: async () => (await import('./pages/invoice-page.tsx')).InvoicePage,
  },
  {
    path: invoicePaths.draft(':id', ':month'),
    access: 'invoices.manage',
    page: async () => (await import('./pages/draft-page.tsx')).DraftPage,
  },
];
