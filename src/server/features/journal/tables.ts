import type { Generated } from 'kysely';
import type { EntryKind } from '../../platform/backup/journal.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    journalEntries: {
      id: Generated<string>;
      position: Generated<number>;
      at: Generated<Date>;
      kind: EntryKind;
      subjectId: string;
      details: Generated<string[]>;
      isInStorage: Generated<boolean>;
      isInBackupDir: Generated<boolean>;
    };
  }
}
