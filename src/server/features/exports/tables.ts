import type { Generated } from 'kysely';
import type { TestIds } from '../../../domain/access/tenants.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    certificates: TestIds & { seatId: string; number: Generated<number>; issuedOn: string };
  }
}
