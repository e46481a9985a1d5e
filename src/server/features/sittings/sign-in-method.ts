import { invalidField, Problem } from '../../../contract/problems.ts';
import { optionsOf } from '../../../contract/test-options.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { examineeKey, linkKey } from '../examinees/credentials.ts';
import type { Seat } from '../examinees/queries.ts';
import type { StoredTest } from '../tests/queries.ts';
import { lockSeatByLink, lockSeatByLoginId } from './sign-in-queries.ts';

/** How someone names their seat at sign-in: by its ID, or by a personal link. */
export interface SignInMethod {
  testId: string;
  /** Undefined for a link. */
  loginId: string | undefined;
  /** The key that failures are counted under. A link has its own, so guesses at the ID cannot lock the link. */
  attemptKey: Buffer;
  lockSeat(tx: Sql): Promise<Seat | undefined>;
  refusal(seat: Seat | undefined): Problem;
}

export function signInMethodOf(
  test: StoredTest,
  { loginId, linkToken }: { loginId?: string; linkToken?: string },
): SignInMethod {
  if (linkToken) {
    return {
      testId: test.id,
      loginId: undefined,
      attemptKey: linkKey(test.id, linkToken),
      lockSeat: (tx) => lockSeatByLink(tx, test.id, linkToken),
      // Nobody can guess a link's token, so saying whether the link or the birth date was wrong gives nothing away.
      refusal: (seat) => new Problem(seat ? 'birth_date_wrong' : 'link_invalid'),
    };
  }
  if (!loginId) throw invalidField('loginId', 'IDは必須です。');
  if (optionsOf(test).requiresLink) throw new Problem('link_required');
  return signInById({ testId: test.id, loginId });
}

export function signInById({ testId, loginId }: { testId: string; loginId: string }): SignInMethod {
  return {
    testId,
    loginId,
    attemptKey: examineeKey(testId, loginId),
    lockSeat: (tx) => lockSeatByLoginId(tx, testId, loginId),
    refusal: () => new Problem('exam_sign_in_failed'),
  };
}
