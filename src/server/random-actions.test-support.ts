import { calls } from '../contract/calls.ts';
import { sweepOverdueSittings } from './features/sittings/time-outs.ts';
import { foldSeatCounts } from './features/tests/count-queries.ts';
import { inProcessClient } from './in-process-client.ts';
import { answersOf, profileBody, testBody } from './test-support/factories.ts';

// What staff and examinees do in `random-actions.test.ts`. Each action gives the response that decides it, if it got so far.

const reason = '架空の理由';

/** An invented person. Their name, birth date and first three answers all tell who they are. */
function newPerson(world, test) {
  const index = world.people.length;
  const digits = [25, 5, 1].map((unit) => (Math.floor(index / unit) % 5) + 1);
  const givenName = `${digits.join('')}号`;
  const birthDate = new Date(Date.UTC(2000, 0, 1 + index)).toISOString().slice(0, 10);
  const person = { test, index, digits, givenName, name: `架空 ${givenName}`, birthDate, finished: [] };
  world.people.push(person);
  return person;
}

const minutesOn = ({ app }, minutes) =>
  new Date(app.services.now().getTime() + minutes * 60_000).toISOString();

async function edit({ staff, test }, changes) {
  const stored = await staff.send(calls.getTest, { params: test });
  if (stored.statusCode !== 200) return stored;
  return staff.send(calls.updateTest, { params: test, body: { ...stored.json(), ...changes } });
}

/** These end a seat's ID on purpose, which the model then allows. */
function voiding(act) {
  return async (scene) => {
    const response = await act(scene);
    if (response?.statusCode < 300) scene.world.voided.add(`${scene.test.id} ${scene.seat.number}`);
    return response;
  };
}

export const staffActions = {
  async printSlip({ world, staff, test, seat: { number } }) {
    const response = await staff.send(calls.getSlips, { params: test, query: { from: number, to: number } });
    const slip = response.json().items?.[0];
    if (slip && !slip.name && !world.people.some(({ loginId }) => loginId === slip.loginId)) {
      Object.assign(newPerson(world, test), { number, loginId: slip.loginId });
    }
    return response;
  },
  add({ world, staff, test }) {
    const { name, birthDate } = newPerson(world, test);
    return staff.send(calls.addExaminee, { params: test, body: { name, birthDate } });
  },
  importRoster({ world, staff, test }) {
    const { name, birthDate } = newPerson(world, test);
    const file = new File([`氏名,生年月日\n${name},${birthDate}\n`], '名簿.csv');
    return staff.send(calls.importRoster, { params: test, query: { mode: 'add' }, file });
  },
  nameByNumber: voiding(({ world, staff, test, seat }) => {
    const file = new File([`番号,氏名\n${seat.number},${newPerson(world, test).name}\n`], '名簿.csv');
    return staff.send(calls.importRoster, { params: test, file });
  }),
  writeMemo: ({ staff, test, seat }) =>
    staff.send(calls.changeExaminees, { params: test, body: { examineeIds: [seat.id], memo1: '会場A' } }),
  replace: voiding(async ({ world, staff, test, seat }) => {
    const stored = await staff.send(calls.getExamineeDetails, { params: seat });
    if (stored.statusCode !== 200) return stored;
    const { name, birthDate } = newPerson(world, test);
    const blank = { kana: '', email: null, memo1: '', memo2: '' };
    const body = { ...stored.json(), ...blank, name, birthDate, renameReason: 'otherPerson' };
    return staff.send(calls.updateExaminee, { params: seat, body });
  }),
  reissue: voiding(({ staff, test, seat: { number } }) =>
    staff.send(calls.reissueIds, { params: test, body: { from: number, to: number } }),
  ),
  erase: voiding(({ staff, seat }) =>
    staff.send(calls.eraseExaminee, { params: seat, body: { name: seat.shownName ?? seat.loginId, reason } }),
  ),
  grow: (scene) => edit(scene, { seats: scene.seatCount + 2 }),
  reduce: (scene) => edit(scene, { seats: Math.max(1, scene.seatCount - 1) }),
  endSoon: (scene) => edit(scene, { endsAt: minutesOn(scene.world, 0) }),
  extend: (scene) => edit(scene, { endsAt: minutesOn(scene.world, 600) }),
  giveDeadline: ({ world, staff, seat }) =>
    staff.send(calls.setPersonalDeadline, { params: seat, body: { deadline: minutesOn(world, 5), reason } }),
  restart: ({ staff, sitting }) =>
    sitting &&
    staff.send(sitting.isScored ? calls.grantRetake : calls.resetSitting, {
      params: { id: sitting.seatId },
      body: { sittingId: sitting.id, reason },
    }),
  withdrawRetake: ({ staff, setAside }) =>
    setAside &&
    staff.send(calls.withdrawRetake, {
      params: { id: setAside.seatId },
      body: { sittingId: setAside.id, reason },
    }),
  closeOut: ({ staff, test }) => staff.send(calls.closeOutTest, { params: test }),
  reopen: ({ staff, test }) => staff.send(calls.reopenTest, { params: test }),
  remove: ({ staff, test }) =>
    staff.send(calls.deleteTest, { params: test, body: { name: testBody().name } }),
  restore: ({ staff, test }) => staff.send(calls.restoreTest, { params: test }),
  async trade({ world, code, quantity }) {
    const response = await world.app.admin.send(calls.purchaseLicences, {
      params: world.partner,
      body: { code, quantity },
    });
    if (response.statusCode < 300) world.purchased[code] += quantity;
    return response;
  },
  sweep: ({ world }) => sweepOverdueSittings(world.app.services),
  fold: ({ world }) => foldSeatCounts(world.app.sql),
};

async function signIn({ world: { app }, person }) {
  const { test, loginId, birthDate, givenName, index } = person;
  const from = { remoteAddress: `198.51.100.${index + 1}` };
  const response = await inProcessClient(app.server, undefined, from).send(calls.examSignIn, {
    body: { key: test.key, loginId, birthDate },
  });
  if (response.statusCode !== 200) return response;
  person.parts = response.json().parts;
  person.client = inProcessClient(app.server, response.json().token, from);
  return person.client.send(calls.saveExamProfile, {
    body: { ...profileBody, familyName: '架空', givenName },
  });
}

async function start(scene) {
  const { person, partIndex } = scene;
  const admitted = person.client ? undefined : await signIn(scene);
  return person.client?.send(calls.startPart, { params: person.parts[partIndex] }) ?? admitted;
}

async function finish(scene) {
  const started = await start(scene);
  if (started.statusCode !== 200) return started;
  const { person, partIndex } = scene;
  const { sittingId, seq, questions } = started.json();
  const params = person.parts[partIndex];
  const answers = answersOf(questions.map((_, index) => person.digits[index % 3]));
  const saved = await person.client.send(calls.saveAnswers, {
    params,
    body: { sittingId, seq: seq + 1, answers },
  });
  if (saved.statusCode !== 200) return saved;

  const response = await person.client.send(calls.finishPart, { params, body: { sittingId } });
  if (response.statusCode === 200) person.finished.push(sittingId);
  return response;
}

export const examineeActions = { signIn, start, finish };
