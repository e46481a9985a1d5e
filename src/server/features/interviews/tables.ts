import type { Generated } from 'kysely';
import type { Levels } from '../../../domain/interviews/scales.ts';

interface AboutInterview {
  partnerId: string;
  customerId: string;
  testId: string;
  seatId: string;
  accountId: string;
  date: string;
}

declare module '../../platform/database/tables.ts' {
  interface Tables {
    interviews: AboutInterview & {
      id: Generated<string>;
      time: string | null;
      ratedAt: Date | null;
      endedAt: Date | null;
    };
    interviewRatings: AboutInterview & {
      interviewId: string;
      overall: number;
      ratings: Levels;
      note: string;
      submittedAt: Date;
      independent: { overall: number; ratings: Levels } | null;
    };
    interviewDrafts: {
      interviewId: string;
      overall: number | null;
      ratings: Levels;
      note: string;
      version: number;
    };
    interviewNotices: {
      accountId: string;
      customerId: string;
      partnerId: string;
      told: Generated<string[]>;
      dueAt: Date | null;
      latestAt: Date | null;
    };
    ratingScales: {
      customerId: string;
      key: string;
      partnerId: string;
      name: string;
      levels: string[];
      position: number | null;
    };
  }
}
