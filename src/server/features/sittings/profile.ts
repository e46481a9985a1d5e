import { createHash } from 'node:crypto';
import type { Reply } from '../../../contract/call.ts';
import { Problem } from '../../../contract/problems.ts';
import { type ExamPart, nameLabels, type sittingCalls } from '../../../contract/sittings.ts';
import type { TypedName } from '../../../domain/examinees/person.ts';
import { privacyNoticeIn } from '../../../domain/examinees/privacy-notice.ts';
import { showsVideo } from '../../../domain/tests/settings.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { ExamContext } from '../../platform/context.ts';
import { system } from '../../platform/database/system.ts';
import { found } from '../../platform/found.ts';
import type { Body } from '../../platform/http/route.ts';
import { updateSeat } from '../examinees/queries.ts';
import { findTest } from '../tests/queries.ts';
import { admitExaminee, byExaminee, requireOpen } from './admission.ts';
import { listOwnParts, mayHaveFeedback, openMenu } from './menu.ts';

type Calls = typeof sittingCalls;
type Profile = Body<Calls['saveExamProfile']>;

const writtenFields = ['familyName', 'givenName'] as const;
const kanaFields = ['familyKana', 'givenKana'] as const;
const noName: TypedName = { familyName: '', givenName: '', familyKana: '', givenKana: '' };

/** A notice's version follows from its words, so no edit can go unversioned. */
function versionOf(notice: string): string {
  return createHash('sha256').update(notice).digest('hex').slice(0, 16);
}

export async function getExamSession(context: ExamContext): Promise<Reply<Calls['getExamSession']>> {
  const sql = system(context).frequentSql;
  const { seat, parts } = await openMenu(context);
  const test = found(await findTest(sql, seat.testId));
  return {
    loginId: seat.loginId,
    birthDate: seat.birthDate,
    language: seat.language,
    asksName: test.asksName,
    asksGender: test.asksGender,
    profile: seat.consentedAt && { ...(seat.typedName ?? noName), gender: test.asksGender ? seat.gender : 0 },
    privacyNotice: privacyNoticeIn('ja', seat.privacyNotice),
    privacyNoticeForEnglish: privacyNoticeIn('en', seat.privacyNotice),
    checksEnvironment: test.checksEnvironment,
    endsAt: toTokyoIso(seat.endsAt),
    parts,
    videoUrl: showsVideo(test.videoMode, seat.status === 'finished') ? test.videoUrl : null,
    hasFeedback: await mayHaveFeedback(sql, test, seat),
    questionnaire: test.questionnaire && {
      questions: test.questionnaire,
      isOpen: seat.status === 'finished',
      isAnswered: seat.questionnaireAnswers !== null,
    },
  };
}

/** Someone who reads the pages in English may have no way to type kana, so they may leave the reading out. */
function requireName({ language, gender: _, consent: __, ...given }: Profile): TypedName {
  const name = { ...noName, ...given };
  const required = language === 'en' ? writtenFields : [...writtenFields, ...kanaFields];
  const errors = required
    .filter((field) => !name[field])
    .map((field) => ({ field, message: `${nameLabels[field]}は必須です。` }));
  if (errors.length > 0) throw new Problem('invalid_input', { errors });
  return name;
}

export function saveExamProfile(context: ExamContext, profile: Profile): Promise<{ parts: ExamPart[] }> {
  return system(context).frequentTransaction(async (tx) => {
    const seat = await admitExaminee(context, tx, { lock: true });
    requireOpen(seat, context.now());
    // A finished report must keep the name that it was issued under.
    if (seat.status === 'finished') throw new Problem('part_finished');

    // What the test does not ask is not stored, so no placeholder can ever stand against the roster's name.
    await updateSeat(tx, seat.id, {
      typedName: seat.asksName ? requireName(profile) : undefined,
      gender: seat.asksGender ? profile.gender : undefined,
      language: profile.language,
      consentedAt: context.now(),
      consentVersion: versionOf(privacyNoticeIn(profile.language ?? 'ja', seat.privacyNotice)),
      // Nobody has checked that a customer's own words mention research.
      consentCoversResearch: seat.privacyNotice === null,
    });
    await context.audit(tx, byExaminee(seat));
    return { parts: await listOwnParts(tx, seat) };
  });
}
