import { invalidField, Problem } from '../../../contract/problems.ts';
import { searchKey } from '../../../domain/japanese/text.ts';
import { undoCutOff, undoDays } from '../../../domain/tests/deletion.ts';
import type { StaffContext } from '../../platform/context.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { cancelLiveBatches } from '../batches/queries.ts';
import { lockCustomer } from '../companies/queries.ts';
import { resumeLapsedSeats } from '../sittings/deadline-queries.ts';
import { timeOutOverdue } from '../sittings/time-outs.ts';
import { aboutTest, lockLiveTest } from '../tests/operations.ts';
import { lockTest, updateTest } from '../tests/queries.ts';
import { reclaimLicences, releaseLicences } from '../tests/reservations.ts';
import { tallySeats } from '../tests/seats.ts';
import { lockSeatsOfTest } from './queries.ts';

// Closing out and deleting both return the unused licences, and undoing them reserves as many again.
// A test that is both closed out and deleted has returned them only once.

export async function closeOutTest(context: StaffContext, id: string): Promise<void> {
  await context.transaction(async (tx) => {
    const test = await lockLiveTest(tx, id);
    if (!test.closedOutAt) {
      await updateTest(tx, id, { closedOutAt: context.now() });
      await lockSeatsOfTest(tx, id);
      await releaseLicences(context, tx, test, 'testClosedOut');
    }
    await context.audit(tx, aboutTest(test));
  });
  // Closing out is the cut-off of every running sitting. If this is interrupted, the sweep ends the rest.
  await timeOutOverdue(context, { testId: id });
}

export function reopenTest(context: StaffContext, id: string): Promise<void> {
  return context.transaction(async (tx) => {
    const test = await lockLiveTest(tx, id);
    if (test.closedOutAt) {
      await updateTest(tx, id, { closedOutAt: null });
      await resumeLapsedSeats(tx, context.now(), { testId: id });
      await reclaimLicences(context, tx, test, 'testReopened');
    }
    await context.audit(tx, aboutTest(test));
  });
}

export function deleteTest(context: StaffContext, id: string, typedName: string): Promise<void> {
  return context.transaction(async (tx) => {
    const test = await lockLiveTest(tx, id);
    // The seats are locked first, or someone could start between this count and the deletion.
    await lockSeatsOfTest(tx, id);
    const { all, unstarted } = await tallySeats(tx, id);
    if (unstarted < all && searchKey(typedName) !== searchKey(test.name)) {
      const message = '受検データのある検査です。確認のため、検査名を表示のとおりに入力してください。';
      throw invalidField('name', message);
    }

    // Jobs and licences are dealt with first, because a deleted test's seats and jobs are out of reach.
    await cancelLiveBatches(tx, id, context.now());
    if (!test.closedOutAt) await releaseLicences(context, tx, test, 'testDeleted');
    await updateTest(tx, id, { deletedAt: context.now(), isVisible: false, wasVisible: test.isVisible });
    await context.audit(tx, aboutTest(test));
  });
}

export function restoreTest(context: StaffContext, id: string): Promise<void> {
  return context.transaction(async (tx) => {
    const test = orNotFound(await lockTest(tx, id));
    if (test.deletedAt) {
      if (test.purgedAt || test.deletedAt <= undoCutOff(context.now())) {
        throw new Problem('undo_expired', { days: undoDays });
      }
      const customer = orNotFound(await lockCustomer(tx, test.customerId, 'rely'));
      await updateTest(tx, id, { deletedAt: null, isVisible: test.wasVisible && customer.isVisible });
      if (!test.closedOutAt) await reclaimLicences(context, tx, test, 'testRestored');
    }
    await context.audit(tx, aboutTest(test));
  });
}
