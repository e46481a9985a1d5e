import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import worked from '../../../domain/scoring/pfs-cases.json';
import { answerPart, answersOf, finishPart, makeExaminee, makeTest } from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';

const app = await startTestApp();

async function sitDown(fields = {}) {
  const made = await makeTest(app, fields);
  const examinee = await makeExaminee(app, made);
  const { client, part } = examinee;
  return {
    made,
    examinee,
    start: () => client.call(calls.startPart, { params: part }),
    save: async (seq, answers, more = {}) =>
      (await client.send(calls.saveAnswers, { params: part, body: { seq, answers, ...more } })).json(),
    finish: async (body = {}) => (await client.send(calls.finishPart, { params: part, body })).json(),
    asStaffSee: () => made.staff.call(calls.getExaminee, { params: examinee }),
  };
}

describe('starting', () => {
  test('gives the questions, and nothing of the scoring', async () => {
    const { start, asStaffSee } = await sitDown();
    const started = await start();

    expect(started).toMatchObject({ answers: {}, seq: 0, pageSizes: [10, 10, 10, 6] });
    expect(started.questions).toHaveLength(36);
    expect(started.questions[0]).toEqual({
      number: 1,
      format: 'pair',
      a: expect.any(String),
      b: expect.any(String),
    });
    expect((await asStaffSee()).status).toBe('inProgress');
  });

  test('many times at once makes one sitting, and later resumes it', async () => {
    const { start, save } = await sitDown();
    const starts = await Promise.all([start(), start(), start()]);
    expect(new Set(starts.map((started) => started.sittingId)).size).toBe(1);

    await save(1, { 1: 3, 2: 5 });
    expect(await start()).toMatchObject({ sittingId: starts[0].sittingId, seq: 1, answers: { 1: 3, 2: 5 } });
  });
});

describe('saving', () => {
  test('a late request never overwrites a newer one', async () => {
    const { start, save } = await sitDown();
    await start();
    expect(await save(5, { 1: 2 })).toEqual({ seq: 5 });

    for (const seq of [5, 4, 0]) {
      expect(await save(seq, { 1: 4 })).toMatchObject({
        status: 409,
        code: 'stale_seq',
        seq: 5,
        answers: { 1: 2 },
      });
    }
  });

  test.each([
    { 37: 1 },
    { 0: 1 },
    { 1: 6 },
    { 1: 0 },
    { 1: 2.5 },
    { 1: '3' },
    { 1: null },
    { q1: 1 },
    { '01': 1 },
  ])('%j is refused, along with the good answers beside it', async (bad) => {
    const { start, save } = await sitDown();
    await start();
    expect(await save(1, { 2: 3, ...bad })).toMatchObject({
      status: 422,
      errors: [{ field: expect.stringMatching(/^answers/) }],
    });
    const { seq, answers } = await start();
    expect({ seq, answers }).toEqual({ seq: 0, answers: {} });
  });

  test('saves that share a statement each get their own verdict', async () => {
    const people = [];
    for (let count = 0; count < 4; count++) people.push(await sitDown());
    const [leader, sound, mistaken, repeating] = people;
    for (const { start } of people) await start();

    const replies = await Promise.all([
      leader.save(1, { 1: 1 }),
      sound.save(7, { 2: 2 }),
      mistaken.save(1, { 3: 6 }),
      repeating.save(1, { 4: 4 }),
      repeating.save(1, { 4: 4 }),
    ]);
    expect(replies.map(({ code }) => code ?? 'saved').slice(0, 3)).toEqual([
      'saved',
      'saved',
      'invalid_input',
    ]);
    expect(
      replies
        .map(({ code }) => code ?? 'saved')
        .slice(3)
        .sort(),
    ).toEqual(['saved', 'stale_seq']);
    const stored = await Promise.all(people.map(({ start }) => start()));
    expect(stored.map(({ seq, answers }) => [seq, answers])).toEqual([
      [1, { 1: 1 }],
      [7, { 2: 2 }],
      [0, {}],
      [1, { 4: 4 }],
    ]);
  });

  test.runIf(app.services.db.engine === 'postgres')(
    'a locked sitting holds up only its own save',
    async () => {
      const [held, free] = [await sitDown(), await sitDown()];
      const [{ sittingId }] = [await held.start(), await free.start()];

      const { waiting } = await app.sql.transaction().execute(async (tx) => {
        await tx.selectFrom('sittings').select('id').where('id', '=', sittingId).forUpdate().execute();
        const waiting = held.save(1, { 1: 1 });
        expect([await free.save(1, { 1: 2 }), await free.save(2, { 1: 3 })]).toEqual([
          { seq: 1 },
          { seq: 2 },
        ]);
        return { waiting };
      });
      expect(await waiting).toEqual({ seq: 1 });
    },
  );

  test('needs a started sitting, and the one that the caller names', async () => {
    const { start, save } = await sitDown();
    expect((await save(1, { 1: 1 })).code).toBe('part_not_started');

    const { sittingId } = await start();
    expect((await save(1, { 1: 1 }, { sittingId: randomUUID() })).code).toBe('sitting_replaced');
    expect(await save(1, { 1: 1 }, { sittingId })).toEqual({ seq: 1 });
  });

  test('works through the end minute and not after it', async () => {
    const { start, save, finish } = await sitDown({ endsAt: '2027-03-01T10:30:00+09:00' });
    await start();
    app.setClock('2027-03-01T10:30:59.999+09:00');
    expect(await save(1, answersOf(Array(36).fill(2)))).toEqual({ seq: 1 });

    app.setClock('2027-03-01T10:31:00+09:00');
    expect((await save(2, { 1: 1 })).code).toBe('test_closed');
    expect((await finish()).code).toBe('test_closed');
  });

  test('a second device takes over with all answers so far, and the first is told', async () => {
    const { made, start, save } = await sitDown();
    await start();
    await save(1, { 1: 4 });

    const second = await makeExaminee(app, made);
    expect(await save(2, { 2: 1 })).toMatchObject({ status: 409, code: 'taken_over' });
    expect((await second.client.call(calls.startPart, { params: second.part })).answers).toEqual({ 1: 4 });
  });

  test('an expired sign-in saves nothing, and signing in again resumes', async () => {
    const { made, start, save } = await sitDown();
    await start();
    await save(1, { 1: 4 });
    app.setClock('2027-03-02T10:00:00+09:00');
    expect((await save(2, { 2: 1 })).code).toBe('not_signed_in');

    const again = await makeExaminee(app, made);
    expect((await again.client.call(calls.startPart, { params: again.part })).answers).toEqual({ 1: 4 });
  });
});

describe('finishing', () => {
  test('is refused while there are blanks, or answers that the caller has not seen', async () => {
    const { start, save, finish } = await sitDown();
    await start();
    await save(1, answersOf(Array(34).fill(2)));

    expect(await finish()).toMatchObject({ status: 422, code: 'unanswered_questions', unanswered: [35, 36] });
    await save(2, { 35: 1, 36: 1 });
    expect((await finish({ seq: 1 })).code).toBe('stale_seq');
    expect(await finish({ seq: 2 })).toEqual({ status: 'finished' });
  });

  test('five times at once gives one result, one end time and one licence', async () => {
    const { made, examinee, finish, asStaffSee } = await sitDown();
    await answerPart(examinee);
    expect(await Promise.all(Array.from({ length: 5 }, () => finish()))).toEqual(
      Array(5).fill({ status: 'finished' }),
    );
    const first = await asStaffSee();

    app.setClock('2027-03-01T10:05:00+09:00');
    expect(await finish()).toEqual({ status: 'finished' });
    expect(await asStaffSee()).toEqual(first);
    expect(
      await app.sql.selectFrom('results').select('revision').where('testId', '=', made.id).execute(),
    ).toHaveLength(1);
    const { items } = await made.staff.call(calls.listCustomers, { params: made.customer.partner });
    expect(items[0].finishedCount).toBe(1);
  });

  test('freezes the answers', async () => {
    const { examinee, save, asStaffSee } = await sitDown();
    await finishPart(examinee);
    const before = await asStaffSee();

    expect(await save(99, { 1: 5 })).toMatchObject({ status: 409, code: 'part_finished' });
    expect(await asStaffSee()).toEqual(before);
  });

  test.each(worked.cases)(
    'scores the worked case $name',
    async ({ answers, scores, consistency, thetaTimes72 }) => {
      const { examinee, asStaffSee } = await sitDown();
      await finishPart(examinee, { values: answers });
      const [result] = (await asStaffSee()).results;

      expect(result.answers).toEqual(answersOf(answers));
      expect(result.scores).toEqual(scores.map((score) => expect.closeTo(score, 9)));
      expect(Object.values(result.raw)).toEqual(thetaTimes72.map((theta) => expect.closeTo(theta / 72, 9)));
      expect(result.consistency).toEqual(consistency === null ? null : expect.closeTo(consistency, 9));
    },
  );
});

describe('a test with two parts', () => {
  const parts = [{ code: 'PFS' }, { code: 'MINI' }];

  test('is finished only when both are, in either order', async () => {
    const { examinee, asStaffSee } = await sitDown({ parts });
    await finishPart(examinee, { part: examinee.parts[1] });
    expect(await asStaffSee()).toMatchObject({
      status: 'inProgress',
      parts: [{ status: 'notStarted' }, { status: 'finished' }],
      results: [{ code: 'MINI' }],
    });

    await finishPart(examinee);
    expect(await asStaffSee()).toMatchObject({
      status: 'finished',
      results: [{ code: 'PFS' }, { code: 'MINI' }],
    });
  });

  test('is finished when both finish at the same moment', async () => {
    const { examinee, asStaffSee } = await sitDown({ parts });
    for (const part of examinee.parts) await answerPart(examinee, { part });
    await Promise.all(
      examinee.parts.map((part) => examinee.client.call(calls.finishPart, { params: part, body: {} })),
    );
    expect((await asStaffSee()).status).toBe('finished');
  });
});

describe('the menu', () => {
  const at = (time) => `2027-03-01T${time}+09:00`;
  const minutes = (count) => count * 60_000;
  const parts = [{ code: 'PFS', timeLimitMinutes: 25 }, { code: 'MINI' }];
  const menuOf = ({ client }) => client.call(calls.getExamSession);

  test('says how long a part can be started, and how much time a start would get', async () => {
    const { examinee, start } = await sitDown({ parts, endsAt: at('10:29:00'), graceMinutes: 3 });
    await app.sql.updateTable('seats').set({ extraMinutes: 5 }).where('id', '=', examinee.id).execute();
    app.setClock(at('10:28:00'));
    const promised = { timeLimitMinutes: 30, openForMs: minutes(2), timeLeftMs: minutes(10) };
    expect((await menuOf(examinee)).parts[0]).toMatchObject(promised);
    expect((await start()).timeLeftMs).toBe(promised.timeLeftMs);

    app.setClock(at('10:30:00'));
    expect((await menuOf(examinee)).parts).toMatchObject([
      { status: 'inProgress', openForMs: minutes(8), timeLeftMs: minutes(8) },
      { status: 'notStarted', openForMs: 0, timeLeftMs: 0 },
    ]);
  });

  test.each([
    [35, false],
    [36, true],
  ])(
    'shows a time-out with %i answers before the sweep, and whether it is scored',
    async (count, isScored) => {
      const questionnaire = [{ id: 'a', kind: 'text', text: 'ご感想' }];
      const { examinee, start, save } = await sitDown({ parts: parts.slice(0, 1), questionnaire });
      await start();
      await save(1, answersOf(Array(count).fill(2)));
      app.setClock(at('10:25:29'));
      expect(await menuOf(examinee)).toMatchObject({
        parts: [{ status: 'inProgress', openForMs: 0 }],
        questionnaire: { isOpen: false },
      });

      app.setClock(at('10:25:30'));
      expect(await menuOf(examinee)).toMatchObject({
        parts: [{ status: 'timedOut', isScored }],
        questionnaire: { isOpen: true },
      });
    },
  );
});

describe('the result card', () => {
  const answersNamed = (name) => worked.cases.find((each) => each.name === name).answers;

  async function cardFor(showsResult, values) {
    const { examinee } = await sitDown({ showsResult });
    await finishPart(examinee, { values });
    return (await examinee.client.call(calls.getResultCard, { params: examinee.part })).card;
  }

  test("has the top element's four texts and its picture", async () => {
    const card = await cardFor(true, answersNamed('trait1_always'));
    expect(card).toMatchObject({ scaleName: '挑戦', pictureUrl: expect.stringMatching(/\/01\.jpg$/) });
    expect(card.texts).toHaveLength(4);

    const picture = await app.server.inject(card.pictureUrl);
    expect(picture.headers['content-type']).toBe('image/jpeg');
    expect(picture.rawPayload.subarray(0, 3).toString('hex')).toBe('ffd8ff');
  });

  test('is neutral when no element leads', async () => {
    expect(await cardFor(true, answersNamed('all3'))).toMatchObject({ scaleName: null, pictureUrl: null });
  });

  test('is withheld unless the test allows it', async () => {
    expect(await cardFor(false, answersNamed('honest'))).toBeNull();
  });
});
