import type { privacyCalls } from '../../../contract/privacy.ts';
import { invalidField } from '../../../contract/problems.ts';
import type { TestIds } from '../../../domain/access/tenants.ts';
import { shownNames } from '../../../domain/examinees/person.ts';
import { confirms, mentionsAny } from '../../../domain/privacy/erasure.ts';
import type { StaffContext } from '../../platform/context.ts';
import { system } from '../../platform/database/system.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body } from '../../platform/http/route.ts';
import { blankRequestsAbout } from '../../platform/idempotency/queries.ts';
import type { Services } from '../../platform/services.ts';
import { deleteAttempts } from '../../platform/throttling/attempt-queries.ts';
import { cancelLiveBatches } from '../batches/queries.ts';
import { seatKeys } from '../examinees/credentials.ts';
import { requireSeat } from '../examinees/holders.ts';
import { deleteExamSessions, lockSeats } from '../examinees/queries.ts';
import { enqueueRemoval } from '../files/removal.ts';
import { tenantOf } from '../sittings/admission.ts';
import { lockTest } from '../tests/queries.ts';
import { deleteDeliveriesAbout } from '../webhooks/queries.ts';
import {
  awaitRescorings,
  blankSeats,
  blankSittings,
  deleteAuditDetailsOf,
  deleteFilesWith,
  deleteMailsTo,
  listSeatsToErase,
} from './personal-data-queries.ts';

/**
 * The only place where people are erased: the given seats or, without `seatIds`, everyone in a deleted test.
 * `tx` is the table owner's. A feature that stores anything about an examinee adds a step here.
 */
export async function erasePeople(
  services: Services,
  tx: Sql,
  test: TestIds,
  seatIds?: string[],
): Promise<void> {
  await lockTest(tx, test.testId);
  await awaitRescorings(tx, test.testId);
  const seats = await listSeatsToErase(tx, test.testId, seatIds);
  const ids = seats.map(({ id }) => id);

  // The failure counts are locked before the seats, in the same order as a sign-in locks them.
  await deleteAttempts(tx, seats.flatMap(seatKeys));
  await lockSeats(tx, ids);
  // Jobs are cancelled before files are deleted, so that a job has either committed its file by then or never will.
  await cancelLiveBatches(tx, test.testId, services.now(), ids);
  await enqueueRemoval(services, tx, await deleteFilesWith(tx, test, ids));
  await deleteExamSessions(tx, ids);
  await deleteMailsTo(tx, ids);
  await deleteDeliveriesAbout(tx, ids);
  await blankRequestsAbout(tx, ids);
  await deleteAuditDetailsOf(tx, test.testId, ids);
  await blankSittings(tx, ids);
  // The seats are blanked last, since the steps above find rows by the login ID and the mail address.
  // A trigger then deletes their interviews, ratings and notes.
  await blankSeats(tx, ids, services.now());
}

export async function eraseExaminee(
  context: StaffContext,
  seatId: string,
  { name: typed, reason }: Body<typeof privacyCalls.eraseExaminee>,
): Promise<void> {
  // Reading as the caller proves that the person is theirs.
  const seat = await context.transaction((tx) => requireSeat(tx, seatId));
  const { name, kana, mismatchedName } = shownNames(seat);
  if (!confirms(typed, { name, loginId: seat.loginId })) {
    throw invalidField('name', `確認のため、${name ? '氏名' : '受検者ID'}を表示のとおりに入力してください。`);
  }
  if (mentionsAny(reason, [name, kana, mismatchedName, seat.email, seat.loginId])) {
    const message = '理由は消去の後も残ります。氏名、受検者ID、メールアドレスを除いてください。';
    throw invalidField('reason', message);
  }

  await system(context).transaction(async (tx) => {
    await erasePeople(context, tx, tenantOf(seat), [seatId]);
    await context.audit(tx, { ...tenantOf(seat), seatIds: [seatId], personal: { reason } });
  });
}
