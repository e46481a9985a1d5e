import type { Generated } from 'kysely';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    customers: {
      id: Generated<string>;
      partnerId: string;
      name: string;
      nameKey: Generated<string>;
      contactName: string;
      contactEmail: string;
      postcode: Generated<string>;
      prefecture: Generated<string>;
      address1: Generated<string>;
      address2: Generated<string>;
      phone: Generated<string>;
      fax: Generated<string>;
      contactDepartment: Generated<string>;
      contactPhone: Generated<string>;
      contactPhone2: Generated<string>;
      secondContactName: Generated<string>;
      secondContactEmail: Generated<string>;
      isVisible: Generated<boolean>;
      allowsPdf: Generated<boolean>;
      allowsFileUpload: Generated<boolean>;
      allowsTrend: Generated<boolean>;
      allowsRosterUpload: Generated<boolean>;
      allowsPdfWeights: Generated<boolean>;
      allowsExcelWeights: Generated<boolean>;
      usesHttps: Generated<boolean>;
      privacyNotice: string | null;
      version: Generated<number>;
      createdAt: Date;
    };
    consentNotices: { customerId: string; version: string; words: string };
  }
}
