import { z } from 'zod';
import { partStatuses } from '../domain/examinees/status.ts';
import { question } from '../domain/formats/formats.ts';
import { periodStates } from '../domain/time/period.ts';
import { defineCalls } from './call.ts';
import { language } from './exam-pages.ts';
import { date, flag, foldedText, kana, recordId, requiredText } from './fields.ts';
import { storedSurvey } from './survey.ts';
import { optionsSentTo } from './test-options.ts';

// The examinee's calls. Nothing here may carry a scoring key, a weight or a score.

const maxNameLength = 50;

export const nameLabels = { familyName: '姓', givenName: '名', familyKana: '姓かな', givenKana: '名かな' };

const part = z.object({ id: z.string(), code: z.string(), name: z.string(), status: z.enum(partStatuses) });

export type ExamPart = z.output<typeof part>;

const menuPart = part.extend({
  questionCount: z.number(),
  /** How long the part usually takes. */
  minutes: z.number(),
  /** The time limit, including this person's extra time. */
  timeLimitMinutes: z.number().nullable(),
  /** How long the part can still be started or resumed. At 0 it is over, even if it was never started. */
  openForMs: z.number(),
  /** The part's countdown or, before its start, the time until the test's closing would end it. */
  timeLeftMs: z.number(),
  /** Whether the part has ended with enough answers for a result. */
  isScored: z.boolean(),
});

export type MenuPart = z.output<typeof menuPart>;

const seqMessage = 'seq は0以上の整数で指定してください。';
const seq = z.int32(seqMessage).min(0, seqMessage);

const valueMessage = '回答は選択肢の番号（1以上の整数）で指定してください。';
const answers = z.record(
  z.string().regex(/^[1-9]\d{0,3}$/),
  z.int(valueMessage).min(1, valueMessage).max(99, valueMessage),
  'answers は {"1": 3} のように、設問の番号と選択肢の番号の組で指定してください。',
);

const sittingId = recordId('sittingId には、開始時に受け取った値を指定してください。');

/** The server sends the time left as a duration and not a moment, so that the device's clock does not matter. */
const timeLeft = z.object({ timeLeftMs: z.number() });

export type TimeLeft = z.output<typeof timeLeft>;

export type QuestionFormat = z.output<typeof question>['format'];

export const sittingCalls = defineCalls({
  getExamTest: {
    summary: 'What the exam link shows before signing in. It uses up nothing',
    method: 'GET',
    path: '/exam/tests/:key',
    access: 'anyone',
    audit: null,
    output: z.object({
      name: z.string(),
      companyName: z.string(),
      logoUrl: z.string().nullable(),
      /** The customer's main contact. The department may be blank. */
      contact: z.object({ department: z.string(), name: z.string(), email: z.string() }),
      ...optionsSentTo('link'),
      startsAt: z.string(),
      endsAt: z.string(),
      state: z.enum(periodStates),
      /** Where a page that was opened over plain http moves to. Null if the test may be taken over http. */
      httpsOrigin: z.string().nullable(),
      isPreview: z.boolean(),
      /** Whether someone may still sign in although the test has closed. */
      admitsLate: z.boolean(),
    }),
  },
  examSignIn: {
    summary: 'Sign in as an examinee, taking over from any other device',
    method: 'POST',
    path: '/exam/sign-in',
    access: 'anyone',
    audit: 'examinee.signedIn',
    body: z.object({
      key: foldedText('検査のキー', 100),
      loginId: foldedText('ID', 100).optional(),
      /** The token of a personal link, which stands in for the ID. */
      linkToken: foldedText('個別リンクのトークン', 100).optional(),
      birthDate: date('生年月日'),
      /** A seat without a birth date records the one given. With this flag it answers `birth_date_unconfirmed`. */
      askBeforeRecording: flag('askBeforeRecording').default(false),
    }),
    output: z.object({ token: z.string().optional(), parts: z.array(part) }),
  },
  examSignOut: {
    summary: "End the examinee's sign-in",
    method: 'POST',
    path: '/exam/sign-out',
    access: 'examinee',
    audit: 'examinee.signedOut',
  },
  getExamSession: {
    summary: "The examinee's profile, consent and menu",
    method: 'GET',
    path: '/exam/session',
    access: 'examinee',
    audit: null,
    output: z.object({
      loginId: z.string(),
      birthDate: z.string().nullable(),
      language,
      ...optionsSentTo('session'),
      /** The profile is null until the examinee has consented or finished on paper. Fields not given are blank. */
      profile: z
        .object({
          familyName: z.string(),
          givenName: z.string(),
          familyKana: z.string(),
          givenKana: z.string(),
          gender: z.literal([0, 1, 2]),
        })
        .nullable(),
      privacyNotice: z.string(),
      /** The notice on the English pages. A customer's own words are not translated. */
      privacyNoticeForEnglish: z.string(),
      /** One version that covers the notice in both languages. */
      noticeVersion: z.string(),
      /** Whether the examinee agreed to the current notice. Agreeing to an earlier wording does not count. */
      hasAgreed: z.boolean(),
      /** The test's end, or this person's own deadline. */
      endsAt: z.string(),
      parts: z.array(menuPart),
      /** The video's address, or null until the video may be shown. */
      videoUrl: z.string().nullable(),
      /** Whether the examinee can download their own feedback now. */
      hasFeedback: z.boolean(),
      questionnaire: z
        .object({ questions: storedSurvey, isOpen: z.boolean(), isAnswered: z.boolean() })
        .nullable(),
    }),
  },
  saveExamProfile: {
    summary: 'Consent and give a profile',
    method: 'PUT',
    path: '/exam/profile',
    access: 'examinee',
    audit: 'examinee.consented',
    body: z.object({
      // The names are required if the test asks for them, and ignored if not. In English the kana are optional.
      familyName: requiredText(nameLabels.familyName, maxNameLength).optional(),
      givenName: requiredText(nameLabels.givenName, maxNameLength).optional(),
      familyKana: kana(nameLabels.familyKana, maxNameLength).optional(),
      givenKana: kana(nameLabels.givenKana, maxNameLength).optional(),
      /** The language in which the notice was read. */
      language: language.optional(),
      gender: z
        .literal([0, 1, 2], '性別は 0（未指定）、1（男性）、2（女性）のいずれかにしてください。')
        .optional(),
      /** The session's `noticeVersion`. A consent to a notice that has changed since is refused. */
      noticeVersion: z.string().optional(),
      consent: z.literal(true, '受検するには、個人情報の取り扱いへの同意が必要です。'),
    }),
    output: z.object({ parts: z.array(part) }),
  },
  getExamGuide: {
    summary: "A part's guide. It starts nothing",
    method: 'GET',
    path: '/exam/parts/:id',
    access: 'examinee',
    audit: null,
    output: menuPart.extend({
      isSample: z.boolean(),
      choices: z.array(z.string()),
      rules: z.array(z.string()),
    }),
  },
  startPart: {
    summary: 'Start a part, or resume it',
    method: 'POST',
    path: '/exam/parts/:id/start',
    access: 'examinee',
    audit: 'sitting.started',
    output: z.object({
      sittingId: z.string(),
      questions: z.array(question),
      choices: z.array(z.string()),
      pageSizes: z.array(z.number()),
      answers,
      seq,
      /** Without a time limit, the time left runs to the test's closing. */
      isTimed: z.boolean(),
      ...timeLeft.shape,
    }),
  },
  saveAnswers: {
    summary: 'Save any number of answers, under a seq above the stored one',
    method: 'PATCH',
    path: '/exam/parts/:id/answers',
    access: 'examinee',
    // A save is not audited, so that it stays one statement. The start and the finish around it are.
    hasPriority: true,
    audit: null,
    body: z.object({ seq, answers, sittingId: sittingId.optional() }),
    output: z.object({ seq }),
  },
  getTimeLeft: {
    summary: 'How long a started part has left',
    method: 'GET',
    path: '/exam/parts/:id/time-left',
    access: 'examinee',
    audit: null,
    output: timeLeft,
  },
  timeOutPart: {
    summary: 'End a part whose time is up, answering that it has timed out. If time is left, say how much',
    method: 'POST',
    path: '/exam/parts/:id/time-out',
    access: 'examinee',
    // This call changes nothing when it succeeds. A time-out is logged as the server's own act, as in the sweep.
    audit: null,
    output: timeLeft,
  },
  finishPart: {
    summary: 'Finish and score a part. Repeating it changes nothing',
    method: 'POST',
    path: '/exam/parts/:id/finish',
    access: 'examinee',
    audit: 'sitting.finished',
    // If `seq` or `sittingId` is sent, the finish is refused unless the server holds what the caller last saw.
    body: z.object({ seq: seq.optional(), sittingId: sittingId.optional() }),
    output: z.object({ status: z.literal('finished') }),
  },
  getResultCard: {
    summary: "A finished part's result card, or null when the test shows none",
    method: 'GET',
    path: '/exam/parts/:id/card',
    access: 'examinee',
    audit: null,
    output: z.object({
      card: z
        .object({
          /** The name of the top scale, or null on the neutral card. */
          scaleName: z.string().nullable(),
          /** A headline, the tendency, where it helps at work, and a hint. */
          texts: z.array(z.string()),
          pictureUrl: z.string().nullable(),
        })
        .nullable(),
    }),
  },
});
