import { IconDownload, IconPhoto } from '@tabler/icons-react';
import type { Screen } from '../../ui/shell/screen.ts';
import { files, logos } from './messages.ts';
import { filePaths } from './paths.ts';

export const fileScreens: Screen[] = [
  {
    path: filePaths.attachments(':id'),
    access: 'partnerFiles.manage',
    page: async () => (await import('./pages/attachment-pages.tsx')).PartnerAttachmentsPage,
  },
  {
    path: filePaths.attachments(':id', ':customerId'),
    access: 'partnerFiles.manage',
    page: async () => (await import('./pages/attachment-pages.tsx')).CustomerAttachmentsPage,
  },
  {
    path: filePaths.partnerDownloads(':id'),
    access: 'partnerFiles.manage',
    page: async () => (await import('./pages/attachment-pages.tsx')).PartnerDownloadsPage,
    menu: { name: 'partner', group: 'settings', position: 3, label: files.downloads, icon: IconDownload },
  },
  {
    path: filePaths.pdfLogo(':id'),
    access: 'partnerFiles.manage',
    page: async () => (await import('./pages/pdf-logo-page.tsx')).PdfLogoPage,
    menu: { name: 'partner', group: 'settings', position: 4, label: logos.pdfTitle, icon: IconPhoto },
  },
  {
    path: filePaths.customerDownloads(':id'),
    access: 'files.read',
    page: async () => (await import('./pages/attachment-pages.tsx')).CustomerDownloadsPage,
    menu: { name: 'customer', group: 'settings', position: 3, label: files.downloads, icon: IconDownload },
  },
];
