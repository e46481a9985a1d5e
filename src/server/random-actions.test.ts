import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { calls } from '../contract/calls.ts';
import { shownNames } from '../domain/examinees/person.ts';
import { seededRandom } from '../domain/scoring/simulate.ts';
import { sweepOverdueSittings } from './features/sittings/time-outs.ts';
import { examineeActions, staffActions } from './random-actions.test-support.ts';
import { makeCustomer, makePartner, makeTest } from './test-support/factories.ts';
import { startTestApp } from './test-support/test-app.ts';

// Rounds of random actions by staff and examinees, all of a round at once. The seed fixes the choices, and on a
// PostgreSQL server the order in which they land varies, so each check must hold for any order.

const app = await startTestApp();

const rounds = 30;
const codes = ['HABITS', 'MINI'];
const invitations = ['printSlip', 'printSlip', 'add', 'importRoster', 'nameByNumber', 'grow'];
const sum = (rows, field) => rows.reduce((total, row) => total + row[field], 0);

async function makeWorld() {
  const purchased = { HABITS: 50, MINI: 50 };
  const partner = await makePartner(app, { licences: purchased });
  const customer = await makeCustomer(app, partner);
  await partner.client.call(calls.setAllowance, { params: customer, body: { total: 16 } });
  const parts = [{ code: 'HABITS', timeLimitMinutes: 3 }, { code: 'MINI' }];
  const tests = [
    await makeTest(app, { parts, seats: 14 }, customer),
    await makeTest(app, { parts, seats: 14 }, customer),
  ];
  const staff = [app.admin, partner.client, await app.signIn(customer.loginId)];
  return { app, partner, customer, tests, staff, purchased, people: [], voided: new Set() };
}

async function readStored({ partner }) {
  const all = (table) => app.sql.selectFrom(table).selectAll().where('partnerId', '=', partner.id);
  const inOrder = { tests: 'id', seats: 'number', sittings: 'attempt', licenceEntries: 'id' };
  const tables = [...Object.keys(inOrder), 'parts', 'results', 'licenceStock', 'allowances', 'seatCounts'];
  const read = async (table) => [
    table,
    await all(table)
      .orderBy(inOrder[table] ?? sql`1`)
      .execute(),
  ];
  return Object.fromEntries(await Promise.all(tables.map(read)));
}

/** A part's attempts by one person, in runs that share a licence: a retake begins a new run, and a reset does not. */
function runsOf(sittings) {
  const runs = [];
  for (const seatId of new Set(sittings.map((sitting) => sitting.seatId))) {
    let run = [];
    for (const sitting of sittings.filter((each) => each.seatId === seatId)) {
      if (run.length === 0) runs.push(run);
      run.push(sitting);
      if (sitting.setAsideFor === 'retake') run = [];
    }
  }
  return runs;
}

function expectLicencesToAddUp(world, stored) {
  const entries = (kind, code, testId?) =>
    stored.licenceEntries.filter(
      (each) => each.kind === kind && each.code === code && (!testId || each.testId === testId),
    );
  const total = (kind, code, testId?) => sum(entries(kind, code, testId), 'quantity');

  for (const { code, purchased, reserved, finished } of stored.licenceStock) {
    expect([purchased, reserved, finished]).toEqual([
      world.purchased[code],
      total('reserve', code),
      total('use', code),
    ]);
  }
  let drawn = 0;
  for (const { id, closedOutAt, deletedAt, grantedLicences } of stored.tests) {
    const seats = stored.seats.filter(({ testId }) => testId === id);
    const parts = stored.parts.filter(({ testId }) => testId === id).sort((a, b) => a.position - b.position);
    for (const [index, code] of codes.entries()) {
      const sittings = stored.sittings.filter(({ partId }) => partId === parts[index].id);
      const runs = runsOf(sittings);
      const retakes = sittings.filter(({ setAsideFor }) => setAsideFor === 'retake').length;
      const needed = closedOutAt || deletedAt ? runs.length : seats.length + retakes;
      expect(total('reserve', code, id), `${code} held`).toBe(needed);

      const used = entries('use', code, id).map(({ sittingId }) => sittingId);
      for (const run of runs) {
        const uses = run.filter((sitting) => used.includes(sitting.id)).length;
        expect(run.some(({ endedAt }) => endedAt) ? [1] : [0, 1], `${code} used`).toContain(uses);
      }
    }
    const held = total('reserve', codes[0], id) + total('reserve', codes[1], id);
    drawn += Math.max(0, held - grantedLicences);

    for (const status of ['notStarted', 'inProgress', 'finished']) {
      const counted = stored.seatCounts.filter((row) => row.testId === id && row.status === status);
      expect(sum(counted, 'change'), status).toBe(seats.filter((seat) => seat.status === status).length);
    }
  }
  expect(stored.allowances[0].used, 'allowance').toBe(drawn);
}

function expectSeatsToBeTheirPeoples({ people, voided }, { seats, sittings, results }) {
  for (const person of people) {
    const own = seats.filter(({ testId }) => testId === person.test.id);
    // Whoever staff named in this round is now told their ID.
    const named = person.loginId ? undefined : own.find(({ name }) => name === person.name);
    if (named) Object.assign(person, { loginId: named.loginId, number: named.number });
    if (!person.loginId || person.isVoided) continue;

    const seat = own.find(({ loginId }) => loginId === person.loginId);
    person.isVoided = !seat;
    if (seat) expect([null, person.name], 'the name under an ID').toContain(shownNames(seat).name);
    else expect(voided, `${person.name} lost their ID`).toContain(`${person.test.id} ${person.number}`);
  }
  voided.clear();

  for (const { id, seatId, answers } of sittings) {
    const seat = seats.find((each) => each.id === seatId);
    if (seat.erasedAt) continue;
    const finisher = people.find(({ finished }) => finished.includes(id));
    if (finisher)
      expect(
        results.map(({ sittingId }) => sittingId),
        'a finish has its result',
      ).toContain(id);
    if (!answers[1]) continue;
    const author = people.find(({ digits }) => digits.every((digit, index) => digit === answers[index + 1]));
    expect([shownNames(seat).name, seat.birthDate], 'whose answers').toEqual([author.name, author.birthDate]);
  }
}

/** A shut test refuses nearly everything, so it is soon opened again. */
function remedyFor({ deletedAt, closedOutAt, endsAt }) {
  if (deletedAt) return 'restore';
  if (closedOutAt) return 'reopen';
  return endsAt < app.services.now() ? 'extend' : undefined;
}

function pickActions(world, stored, pick) {
  const byStaff = (test, name) => {
    const seats = stored.seats.filter(({ testId }) => testId === test.id);
    const seat = pick(seats);
    const sitting = pick(stored.sittings.filter(({ testId, isCurrent }) => testId === test.id && isCurrent));
    const scene = {
      world,
      test,
      staff: pick(world.staff),
      seat: { ...seat, shownName: shownNames(seat).name },
      seatCount: seats.length,
      sitting: sitting && {
        ...sitting,
        isScored: stored.results.some(({ sittingId }) => sittingId === sitting.id),
      },
      setAside: stored.sittings.findLast(
        ({ testId, setAsideFor }) => testId === test.id && setAsideFor === 'retake',
      ),
      code: pick(codes),
      quantity: pick([-3, 4]),
    };
    return { name, act: () => staffActions[name](scene) };
  };
  const byExaminee = (person) => {
    const scene = { world, person, partIndex: pick([0, 1]) };
    const name = pick(Object.keys(examineeActions));
    return { name, act: () => examineeActions[name](scene) };
  };

  // Mostly the newest, who have parts left. Those whose IDs were voided go on trying them.
  const invited = world.people.filter(({ loginId }) => loginId);
  const acting = new Set(
    [invited, invited, ...Array(4).fill(invited.slice(-6))].flatMap((from) => pick(from) ?? []),
  );
  return [
    ...world.tests.flatMap((test) => [
      byStaff(test, remedyFor(stored.tests.find(({ id }) => id === test.id)) ?? pick(invitations)),
      byStaff(test, pick(Object.keys(staffActions))),
    ]),
    ...[...acting].map(byExaminee),
  ];
}

test.each([20270301, 48151623, 907856341])(
  'licences add up, and every result is under its own person (seed %i)',
  async (seed) => {
    const random = seededRandom(seed);
    const pick = (choices) => choices[Math.floor(random() * choices.length)];
    const world = await makeWorld();
    let stored = await readStored(world);
    const history = [];

    for (let round = 0; round < rounds; round++) {
      const outcomes = await Promise.all(
        pickActions(world, stored, pick).map(
          async ({ name, act }) => `${name} ${(await act())?.statusCode ?? '-'}`,
        ),
      );
      history.push(outcomes.join(', '));
      stored = await readStored(world);
      try {
        expect(history.at(-1)).not.toMatch(/ 5\d\d/);
        expectLicencesToAddUp(world, stored);
        expectSeatsToBeTheirPeoples(world, stored);
      } catch (error) {
        throw new Error(`After these rounds:\n${history.join('\n')}`, { cause: error });
      }
      app.setClock(new Date(app.services.now().getTime() + 60_000).toISOString());
    }
    expect(stored.results.length, 'results that were checked').toBeGreaterThan(0);

    // Once everything is closed out, nobody is in progress and every licence that is held is used.
    for (const params of world.tests) {
      await app.admin.call(calls.purchaseLicences, {
        params: world.partner,
        body: { code: 'MINI', quantity: 99 },
      });
      await app.admin.call(calls.purchaseLicences, {
        params: world.partner,
        body: { code: 'HABITS', quantity: 99 },
      });
      await app.admin.call(calls.setAllowance, { params: world.customer, body: { total: 999 } });
      await app.admin.call(calls.restoreTest, { params });
      await app.admin.call(calls.closeOutTest, { params });
    }
    await sweepOverdueSittings(app.services);
    stored = await readStored(world);
    expect(stored.seats.filter(({ status }) => status === 'inProgress')).toEqual([]);
    for (const { reserved, finished } of stored.licenceStock) expect(reserved).toBe(finished);
  },
);
