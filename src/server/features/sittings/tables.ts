import type { Generated } from 'kysely';
import type { TestIds } from '../../../domain/access/tenants.ts';
import type { Restart } from '../../../domain/examinees/assistance.ts';
import type { EndReason } from '../../../domain/examinees/status.ts';
import type { Answers, Draw } from '../../../domain/instruments/pack.ts';
import type { Score } from '../../../domain/scoring/score-sitting.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    guessedTests: TestIds & { pausedAt: Date };
    examSessions: {
      tokenHash: Buffer;
      seatId: string;
      createdAt: Date;
      expiresAt: Date;
      replacedAt: Date | null;
    };
    sittings: TestIds & {
      id: Generated<string>;
      seatId: string;
      partId: string;
      attempt: Generated<number>;
      isCurrent: Generated<boolean>;
      isPreview: Generated<boolean>;
      setAsideFor: Restart | null;
      isPaper: Generated<boolean>;
      choiceCounts: number[];
      variants: Draw | null;
      answers: Generated<Answers>;
      seq: Generated<number>;
      startedAt: Date;
      /** The start plus the part's time limit. deadline-sql.ts has the whole rule. */
      deadline: Date | null;
      endedAt: Date | null;
      endReason: EndReason | null;
    };
    results: Score &
      TestIds & {
        sittingId: string;
        revision: Generated<number>;
        normId: string | null;
        createdAt: Date;
        isPreview: Generated<boolean>;
      };
  }
}
