import {
  IconBuildings,
  IconDatabaseExport,
  IconFileTypePdf,
  IconHistory,
  IconShieldLock,
} from '@tabler/icons-react';
import type { Screen } from '../../ui/shell/screen.ts';
import { logs } from './messages.ts';
import { logPaths } from './paths.ts';

export const logScreens: Screen[] = [
  {
    path: logPaths.testLog,
    access: 'logs.read',
    page: async () => (await import('./pages/test-log-page.tsx')).TestLogPage,
    menu: { name: 'admin', group: 'logs', position: 4, label: logs.tests.title, icon: IconHistory },
  },
  {
    path: logPaths.pdfLog,
    access: 'logs.read',
    page: async () => (await import('./pages/pdf-log-page.tsx')).PdfLogPage,
    menu: { name: 'admin', group: 'logs', position: 5, label: logs.pdf.title, icon: IconFileTypePdf },
  },
  {
    path: logPaths.rawData,
    access: 'rawData.export',
    page: async () => (await import('./pages/raw-data-list-page.tsx')).RawDataListPage,
    menu: {
      name: 'admin',
      group: 'results',
      position: 6,
      label: logs.rawData.title,
      icon: IconDatabaseExport,
    },
  },
  {
    path: logPaths.companyList,
    access: 'partners.manage',
    page: async () => (await import('./pages/company-list-page.tsx')).CompanyListPage,
    menu: {
      name: 'admin',
      group: 'companies',
      position: 12,
      label: logs.companies.title,
      icon: IconBuildings,
    },
  },
  {
    path: logPaths.securityLog,
    access: 'logs.read',
    page: async () => (await import('./pages/security-log-page.tsx')).SecurityLogPage,
    menu: { name: 'admin', group: 'logs', position: 14, label: logs.security.title, icon: IconShieldLock },
  },
];
