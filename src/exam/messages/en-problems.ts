import type { generalProblems } from '../../contract/problems/general.ts';
import type { sittingProblems } from '../../contract/problems/sittings.ts';
import type { ProblemBody } from '../../contract/problems.ts';
import { formatDateTime } from '../../domain/time/tokyo.ts';

/** English for every problem that an examinee can meet. A new problem does not compile until it is listed. */
type Code = Exclude<keyof typeof generalProblems | keyof typeof sittingProblems, 'preview_unavailable'>;
type Wording<C extends Code> = string | ((problem: ProblemBody<C>) => string);

const ask = 'Please contact the person in charge.';
const reopen = 'The request was not accepted. Reload the page and try again.';

const period = ({ startsAt, endsAt }: { startsAt: string; endsAt: string }): string =>
  `${formatDateTime(startsAt)} to ${formatDateTime(endsAt)}, Japan time`;

function invalidInput({ errors: [first] }: ProblemBody<'invalid_input'>): string {
  if (first?.field === 'birthDate') return 'Enter a date of birth between 1900 and yesterday.';
  if (first?.field === 'loginId') return 'Check the ID in your invitation, and enter it again.';
  if (first?.field === 'noticeVersion')
    return 'The privacy notice has changed. Reload the page and read it again.';
  if (first?.field.startsWith('answers')) {
    return 'An answer is too long or has a control character in it. Correct it and send again.';
  }
  return 'Something that you entered is missing or has a character that cannot be used. Check it and try again.';
}

const wordings: { [C in Code]: Wording<C> } = {
  malformed_request: reopen,
  cross_site_request: reopen,
  page_unnamed: reopen,
  signed_in_as_other:
    'Someone else has signed in on this browser, so nothing was sent from this page. To continue, sign in again.',
  unsupported_media_type: reopen,
  edit_conflict: reopen,
  not_signed_in: 'You are not signed in, or your sign-in has expired. Please sign in again.',
  forbidden: `You are not allowed to do this. ${ask}`,
  not_found: 'That was not found. Check the address.',
  body_too_large: 'What you sent is too long. Shorten it and try again.',
  invalid_input: invalidInput,
  unavailable: 'The server is busy or being updated. Please wait a moment and try again.',
  disk_full: `The server has no room left, so this was not saved. ${ask}`,
  internal_error: 'Something went wrong on the server. Wait a moment and try again.',
  too_many_requests: 'Too many requests are in progress. Wait a moment and try again.',
  too_many_attempts: ({ retryAfterSeconds }) =>
    `This ID is paused after too many failed attempts. Try again in ${Math.ceil(retryAfterSeconds / 60)} min. If you cannot wait, or are sure of what you entered, contact the person in charge, named at the foot of this page.`,
  unknown_test: `The specified URL is wrong. ${ask}`,
  test_not_open: (dates) => `This test has not opened yet. Come back during its period (${period(dates)}).`,
  test_closed: (dates) => `The period of this test (${period(dates)}) is over. ${ask}`,
  exam_sign_in_failed:
    'The ID or the date of birth is wrong. Mind capital and small letters in the ID, and try again. If you were given a personal link or QR code, open that.',
  exam_sign_in_limited:
    'You could not be signed in. Check the ID or the link in your invitation and your date of birth, and try again. If you are sure of them, contact the person in charge.',
  id_sign_in_paused: ({ retryAfterSeconds }) =>
    `Signing in with an ID is paused, because many attempts at this test have failed. If you have a personal link or QR code, open that. If not, contact the person in charge, or try again in ${Math.ceil(retryAfterSeconds / 60)} min.`,
  birth_date_wrong:
    'The date of birth is wrong. Try again. If you are sure of it, contact the person in charge.',
  link_invalid:
    'This link is cut short or has been replaced. Use your latest invitation, or contact the person in charge.',
  link_required: 'You cannot sign in to this test with an ID. Open the personal link in your invitation.',
  birth_date_unconfirmed: 'This date of birth will be registered. Check that it is right.',
  taken_over: 'You signed in on another device. To continue on this one, sign in again.',
  consent_required: 'Before the test, please give your consent and your details.',
  part_not_started: 'This test has not been started. Start it from the menu.',
  part_finished: 'This test is already finished. Its answers cannot be changed.',
  part_timed_out:
    'Time ran out, so this test has ended. The answers that arrived in time are saved. If you have questions, contact the person in charge.',
  part_not_finished: 'This test is not finished yet. Continue it from the menu.',
  feedback_unavailable:
    'There is no result to download. If you have finished all tests, contact the person in charge.',
  parts_remaining: 'You have a test left. Finish all tests and try again.',
  questionnaire_mismatch:
    'Your answers do not fit the questionnaire, which may have changed. Check the questions and send again.',
  sitting_replaced: 'This test has been reset. Open it again from the menu.',
  stale_seq: 'Newer answers are already saved. Check them and send again.',
  unanswered_questions: ({ unanswered }) =>
    `Some questions are unanswered. Continue from question ${unanswered[0]}.`,
};

/** Words a problem in English from its code and parameters, because the server's own text is Japanese. */
export function problemInEnglish(problem: ProblemBody): string {
  const wording = (wordings as Record<string, string | ((problem: never) => string)>)[problem.code];
  // A page that was opened before a deployment may meet a code that is newer than itself.
  if (!wording) return `That did not work (${problem.code}). ${ask}`;
  return typeof wording === 'string' ? wording : wording(problem as never);
}
