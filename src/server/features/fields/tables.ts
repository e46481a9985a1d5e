import type { FieldType } from '../../../domain/fields/field.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    customerFields: {
      partnerId: string;
      customerId: string;
      key: string;
      name: string;
      type: FieldType;
      choices: string[];
      isShownToViewers: boolean;
      position: number;
    };
  }
}
