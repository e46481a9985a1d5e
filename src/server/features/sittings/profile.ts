import type { Reply } from '../../../contract/call.ts';
import { invalidField, Problem } from '../../../contract/problems.ts';
import { type ExamPart, nameLabels, type sittingCalls } from '../../../contract/sittings.ts';
import { optionsOf } from '../../../contract/test-options.ts';
import type { TypedName } from '../../../domain/examinees/person.ts';
import { showsVideo } from '../../../domain/tests/video.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { ExamContext } from '../../platform/context.ts';
import { system } from '../../platform/database/system.ts';
import type { Body } from '../../platform/http/route.ts';
import { loadConsentNotice } from '../customers/consent-notice.ts';
import { keepNotice } from '../customers/notice-queries.ts';
import { updateSeat } from '../examinees/queries.ts';
import { admitExaminee, byExaminee, requireOpen } from './admission.ts';
import { listOwnParts, mayHaveFeedback, openMenu } from './menu.ts';

type Calls = typeof sittingCalls;
type Profile = Body<Calls['saveExamProfile']>;

const writtenFields = ['familyName', 'givenName'] as const;
const kanaFields = ['familyKana', 'givenKana'] as const;
const noName: TypedName = { familyName: '', givenName: '', familyKana: '', givenKana: '' };

export async function getExamSession(context: ExamContext): Promise<Reply<Calls['getExamSession']>> {
  const sql = system(context).frequentSql;
  const { seat, parts } = await openMenu(context);
  const options = optionsOf(seat);
  const notice = await loadConsentNotice(sql, seat.customerId);
  const profile = { ...(seat.typedName ?? noName), gender: options.asksGender ? seat.gender : 0 };
  return {
    // The reply's schema lets through only the options that are declared for the session.
    ...options,
    loginId: seat.loginId,
    birthDate: seat.birthDate,
    language: seat.language,
    profile: seat.consentedAt || seat.status === 'finished' ? profile : null,
    privacyNotice: notice.ja.words,
    privacyNoticeForEnglish: notice.en.words,
    noticeVersion: notice.ja.version,
    hasAgreed: seat.consentVersion === notice.ja.version || seat.consentVersion === notice.en.version,
    endsAt: toTokyoIso(seat.endsAt),
    parts,
    videoUrl: showsVideo(options.videoMode, seat.status === 'finished') ? options.videoUrl : null,
    hasFeedback: await mayHaveFeedback(sql, options, seat),
    questionnaire: options.questionnaire && {
      questions: options.questionnaire,
      isOpen: seat.status === 'finished',
      isAnswered: seat.questionnaireAnswers !== null,
    },
  };
}

/** Someone who reads the pages in English may have no way to type kana, so they may leave the reading out. */
function requireName(profile: Profile): TypedName {
  const { language, familyName = '', givenName = '', familyKana = '', givenKana = '' } = profile;
  const name = { familyName, givenName, familyKana, givenKana };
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

    const notice = await loadConsentNotice(tx, seat.customerId);
    if (profile.noticeVersion && profile.noticeVersion !== notice.ja.version) {
      throw invalidField(
        'noticeVersion',
        '個人情報の取り扱いの文面が変わりました。ページを再読み込みして、もう一度お読みください。',
      );
    }
    const agreed = notice[profile.language ?? 'ja'];
    await keepNotice(tx, { ...agreed, customerId: seat.customerId });

    // What the test does not ask is not stored, so no placeholder can ever stand against the roster's name.
    await updateSeat(tx, seat.id, {
      typedName: optionsOf(seat).asksName ? requireName(profile) : undefined,
      gender: optionsOf(seat).asksGender ? profile.gender : undefined,
      language: profile.language,
      consentedAt: context.now(),
      consentVersion: agreed.version,
      // An earlier consent to research, perhaps given on paper, is kept.
      consentCoversResearch: notice.coversResearch || undefined,
    });
    await context.audit(tx, byExaminee(seat));
    return { parts: await listOwnParts(tx, seat) };
  });
}
