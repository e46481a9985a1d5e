import type { Restart } from '../../domain/examinees/assistance.ts';
import type { Gender, TypedName, Verdict } from '../../domain/examinees/person.ts';
import type { EndReason } from '../../domain/examinees/status.ts';
import type { Profile } from '../../domain/scoring/profile.ts';
import type { SurveyAnswer } from '../../domain/tests/survey.ts';

export interface DisclosedSitting {
  name: string;
  startedAt: Date;
  endedAt: Date | null;
  endReason: EndReason | null;
  /** Only the day of a paper sitting is known. */
  isPaper: boolean;
  setAsideFor: Restart | null;
  /** The chosen value of each question, in order. */
  answers: (number | null)[];
  /** Each time the sitting was scored, rescorings included. */
  scorings: { at: Date; raw: Record<string, number>; profile: Profile }[];
}

export interface DisclosedInterview {
  date: string;
  time: string | null;
  /** Null for a partner's account, which a customer's accounts cannot read. */
  interviewerName: string | null;
  /** The ratings and notes. */
  entries: { label: string; text: string }[];
}

/** Everything that is held about one examinee. */
export interface PersonalData {
  madeAt: Date;
  customerName: string;
  testName: string;
  person: {
    number: number;
    loginId: string;
    name: string | null;
    kana: string | null;
    typedName: TypedName | null;
    birthDate: string | null;
    gender: Gender;
    email: string | null;
    language: string;
    hasLink: boolean;
    verdict: Verdict;
    memo1: string | null;
    memo2: string | null;
    consentedAt: Date | null;
    consentVersion: string | null;
    consentCoversResearch: boolean;
    extraMinutes: number;
    personalDeadline: Date | null;
    questionnaireAnswers: SurveyAnswer[] | null;
  };
  /** The person's values of the customer's own fields, as they are shown. */
  fields: { name: string; text: string }[];
  /** The notice that the person agreed to, as they read it. */
  agreedWords: string | null;
  certificateNumber: string | null;
  /** The criteria of the cut-off that gave the person's verdict, if one did. */
  decisionCriteria?: string[];
  sittings: DisclosedSitting[];
  interviews: DisclosedInterview[];
  files: { name: string; createdAt: Date }[];
  entries: {
    at: string;
    label: string;
    note: string | null;
    reason: string | null;
    by: string | null;
    address: string | null;
    /** The text of a free message, before its placeholders were filled. */
    messageBody?: string | null;
  }[];
}
