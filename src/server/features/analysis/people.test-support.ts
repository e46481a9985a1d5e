import { sql } from 'kysely';
import { drawOfForm, formCountOf } from '../../../domain/delivery/deliveries.ts';
import { choiceCountsOf } from '../../../domain/instruments/questions.ts';
import { scoreSitting } from '../../../domain/scoring/score-sitting.ts';
import { answersFrom, seededRandom, simulateProfile } from '../../../domain/scoring/simulate.ts';
import type { TestApp } from '../../test-support/test-app.ts';
import { loadParts } from '../tests/parts.ts';

/** Invented people. `shape` may change a person's true profile. Odd seats are men and even seats women. */
export function inventPeople(pack, count: number, { seed = 7, shape = (_profile, _index) => {} } = {}) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, (_, index) => {
    const profile = simulateProfile(pack, random);
    shape(profile, index);
    const draw = drawOfForm(pack, 1 + (index % formCountOf(pack)));
    return { gender: 1 + (index % 2), draw, answers: answersFrom(pack, profile, random, draw) };
  });
}

export function answerTable(pack, people): string {
  const header = ['id', 'gender', ...pack.items.map(({ id }) => id)];
  const rows = people.map(({ gender, answers }, index) => [index + 1, gender, ...Object.values(answers)]);
  return [header, ...rows].map((row) => row.join()).join('\n');
}

/** Stores invented people as finished on a test's first seats, far quicker than they could sit it. `place` chooses the part. */
export async function seedPeople(
  app: TestApp,
  test: { id: string },
  count: number,
  { place = 0, ...options } = {},
) {
  const part = (await loadParts(app.sql, test.id))[place];
  const { pack, norm } = part;
  const people = inventPeople(pack, count, options).map((person, index) => ({
    ...person,
    ...scoreSitting(pack, person.answers, { norm, seconds: 600, draw: person.draw }),
    number: index + 1,
    counts: choiceCountsOf(pack, person.draw),
  }));
  const now = app.services.now();
  await sql`
    with person as (
      select * from json_to_recordset(${JSON.stringify(people)}::json) as given (
        number integer, gender smallint, answers jsonb, draw smallint[], counts smallint[],
        raw json, scores float8[], consistency float8, ranking text[], flags text[]
      )
    ), seat as (
      update seats
      set status = 'finished', gender = person.gender, name = '架空 ' || person.number, birth_date = '2004-04-02',
        started_at = ${now}, finished_at = ${now}, consented_at = ${now}, consent_covers_research = true
      from person where test_id = ${test.id} and seats.number = person.number
      returning seats.id as seat_id, gen_random_uuid() as sitting_id, partner_id, customer_id, test_id, person.*
    ), sitting as (
      insert into sittings (
        id, partner_id, customer_id, test_id, seat_id, part_id, choice_counts, variants, answers,
        started_at, ended_at, end_reason
      )
      select sitting_id, partner_id, customer_id, test_id, seat_id, ${part.id}, counts, nullif(draw, '{}'), answers,
        ${now}, ${now}, 'finished'
      from seat
    )
    insert into results (
      sitting_id, partner_id, customer_id, test_id, norm_id, raw, scores, consistency, ranking, flags, created_at
    )
    select sitting_id, partner_id, customer_id, test_id, ${part.normId}, raw, scores, consistency, ranking, flags, ${now}
    from seat
  `.execute(app.sql);
  return { people, pack, versionId: part.instrumentId };
}
