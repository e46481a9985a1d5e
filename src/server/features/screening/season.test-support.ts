import { calls } from '../../../contract/calls.ts';
import { makeCustomer, makePartner, makeTest } from '../../test-support/factories.ts';
import type { TestApp } from '../../test-support/test-app.ts';
import { seedPeople } from '../analysis/people.test-support.ts';
import { updateSeat } from '../examinees/queries.ts';

const fields = [
  {
    key: 'job',
    name: '応募職種',
    type: 'choice' as const,
    choices: ['技術職', '営業職'],
    isShownToViewers: true,
  },
  { key: 'school', name: '大学', type: 'text' as const },
  { key: 'toeic', name: 'TOEIC', type: 'number' as const },
  { key: 'joins', name: '入社可能日', type: 'date' as const },
];

const weights = { weights: [2, -1, 0.5, 0, 0, 1, 0, -2, 0, 1, 0, 0.25], mean: null, sd: null };

/**
 * A customer with two waves of invented people, whose parts are in different orders. In each wave `count` people have
 * finished, one more has only a name, and the last seat is blank.
 */
export async function makeSeason(app: TestApp, count: number) {
  const customer = await makeCustomer(
    app,
    await makePartner(app, { licences: { PFS: 900, BMS: 900, NLP: 900 } }),
  );
  const owner = await app.signIn(customer.loginId);
  await owner.call(calls.setFields, { params: customer, body: { fields } });

  const waves = [];
  const parts = [{ code: 'PFS', weights }, { code: 'BMS' }, { code: 'NLP' }];
  for (const [index, ordered] of [parts, parts.toReversed()].entries()) {
    app.setClock(`2027-03-01T10:00:0${index}+09:00`);
    const wave = await makeTest(
      app,
      { name: `第${index + 1}期`, seats: count + 2, parts: ordered },
      customer,
    );
    for (const place of ordered.keys())
      await seedPeople(app, wave, count, { seed: 7 + 10 * index + place, place });
    for (const { id, number } of wave.seats.slice(0, count)) {
      const values = {
        school: `架空${number % 4}大学`,
        toeic: 95 * number,
        joins: `2028-04-${10 + (number % 9)}`,
      };
      const job = number % 3 === 0 ? '営業職' : '技術職';
      await updateSeat(app.sql, id, { fields: { job, ...(number > 1 && values) } });
    }
    await updateSeat(app.sql, wave.seats[count].id, { name: '=未受検 太郎' });
    waves.push(wave);
  }

  const testIds = waves.map(({ id }) => id);
  /** Everyone as each test's own list gives them, which is what the pooled table must agree with. */
  async function listed() {
    const people = [];
    for (const wave of waves) {
      const { items } = await owner.call(calls.listExaminees, { params: wave, query: { pageSize: 500 } });
      people.push(...items.filter(({ name }) => name).map((item) => ({ ...item, testId: wave.id })));
    }
    return people;
  }
  const request = (body = {}) => ({ params: customer, body: { testIds, ...body } });
  return { customer, owner, waves, testIds, listed, request };
}

export const isFlagged = (person) => person.parts.some(({ flags }) => flags.length > 0);
export const idsOf = (people) => people.map(({ id }) => id);
