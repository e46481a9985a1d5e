import type { Alert } from '../../../contract/home.ts';
import { manyUnfinished, windowDays } from '../../../domain/home/limits.ts';
import { tokyoDate, toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import { withoutJit } from '../../platform/database/planner-hints.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { readSchedule } from '../privacy/retention.ts';
import { findPeriod } from '../privacy/retention-queries.ts';
import { type AlertFinder, readLimit, startOfDay } from './finder.ts';
import {
  listClosingTests,
  listNoticedTests,
  listOpeningTests,
  listPausedTests,
  listRecentTests,
  listTestsWith,
  listTestsWithUndelivered,
  type Scope,
} from './test-queries.ts';

function read<Rows>(context: StaffContext, query: (tx: Sql, scope: Scope) => Promise<Rows>): Promise<Rows> {
  return context.transaction(async (tx) => {
    await withoutJit(tx);
    return query(tx, { actor: context.actor, limit: readLimit });
  });
}

const endOfHorizon = (context: StaffContext): Date => startOfDay(context, windowDays.ahead + 1);

export const closing: AlertFinder = async (context) => {
  const tests = await read(context, (tx, scope) =>
    listClosingTests(tx, scope, {
      now: context.now(),
      until: endOfHorizon(context),
      minUnfinished: context.actor.role === 'partner' ? manyUnfinished : 1,
    }),
  );
  return tests.map((test) => ({ ...test, kind: 'closing', endsAt: toTokyoIso(test.endsAt) }));
};

export const opening: AlertFinder = async (context) => {
  const tests = await read(context, (tx, scope) =>
    listOpeningTests(tx, scope, context.now(), endOfHorizon(context)),
  );
  return tests.map((test) => ({ ...test, kind: 'opening', startsAt: toTokyoIso(test.startsAt) }));
};

export const pausedIds: AlertFinder = async (context) => {
  const since = startOfDay(context, -windowDays.back);
  const tests = await read(context, (tx, scope) => listPausedTests(tx, scope, since));
  return tests.map((test) => ({ ...test, kind: 'pausedIds', pausedAt: toTokyoIso(test.pausedAt) }));
};

export const undelivered: AlertFinder = async (context) => {
  const tests = await read(context, (tx, scope) => listTestsWithUndelivered(tx, scope, context.now()));
  return tests.map((test) => ({ ...test, kind: 'undelivered' }));
};

function withoutVerdict(kind: 'undecided' | 'timedOut'): AlertFinder {
  return async (context) => {
    const since = startOfDay(context, -windowDays.afterTest);
    const tests = await read(context, (tx, scope) => listTestsWith(tx, scope, kind, since));
    return tests.map((test) => ({ ...test, kind }));
  };
}

export const undecided: AlertFinder = withoutVerdict('undecided');
export const timedOut: AlertFinder = withoutVerdict('timedOut');

export const assigned: AlertFinder = async (context) => {
  const since = startOfDay(context, -windowDays.afterTest);
  const tests = await read(context, (tx, scope) => listRecentTests(tx, scope, since));
  return tests.map((test) => ({ ...test, kind: 'assigned' }));
};

/** A notice may have lapsed since it was given, so each is checked against its test's schedule. */
export const erasure: AlertFinder = (context) =>
  read(context, async (tx, scope) => {
    const { customerId } = context.actor;
    const period = customerId && (await findPeriod(tx, customerId));
    if (!period) return [];

    const alerts: Alert[] = [];
    for (const test of await listNoticedTests(tx, scope)) {
      const [schedule] = await readSchedule(tx, period, tokyoDate(context.now()), test.testId);
      if (!schedule || schedule.notice === 'notYet') continue;
      alerts.push({ ...test, kind: 'erasure', count: schedule.peopleCount, eraseOn: schedule.eraseOn });
    }
    return alerts;
  });
