import type { Generated, GeneratedAlways } from 'kysely';
import type { TestIds } from '../../../domain/access/tenants.ts';
import type { HandOut } from '../../../domain/examinees/login-ids.ts';
import type { Gender, Language, TypedName, Verdict } from '../../../domain/examinees/person.ts';
import type { SeatStatus } from '../../../domain/examinees/status.ts';
import type { FieldValues } from '../../../domain/fields/field.ts';
import type { SurveyAnswer } from '../../../domain/tests/survey.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    seats: TestIds & {
      id: Generated<string>;
      number: number;
      loginId: string;
      name: string | null;
      kana: string | null;
      typedName: TypedName | null;
      birthDate: string | null;
      gender: Generated<Gender>;
      email: string | null;
      isFromRoster: Generated<boolean>;
      /** A trigger sets this for every new ID, by the ID's shape. See `isLinkOnly`. */
      needsLinkFirst: Generated<boolean>;
      linkToken: string | null;
      handedOutBy: HandOut | null;
      heldSince: Date | null;
      isIndexed: Generated<boolean>;
      isPreview: Generated<boolean>;
      version: Generated<number>;
      verdict: Generated<Verdict>;
      /** The cut-off decision that gave the verdict, until the verdict is changed. */
      decisionId: string | null;
      memo1: string | null;
      memo2: string | null;
      fields: Generated<FieldValues>;
      language: Generated<Language>;
      questionnaireAnswers: SurveyAnswer[] | null;
      consentedAt: Date | null;
      consentVersion: string | null;
      consentCoversResearch: Generated<boolean>;
      status: Generated<SeatStatus>;
      personalDeadline: Date | null;
      extraMinutes: Generated<number>;
      startedAt: Date | null;
      finishedAt: Date | null;
      erasedAt: Date | null;
      /** Triggers copy these two from the current results: a row of raw scores for each part, and whether any has a flag. */
      rawScores: (number | null)[][] | null;
      isFlagged: boolean | null;
      nameKeys: GeneratedAlways<string>;
      loginKey: GeneratedAlways<string>;
    };
  }
}
