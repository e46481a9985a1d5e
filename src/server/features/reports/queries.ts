import { sql } from 'kysely';
import type { Answers, Draw } from '../../../domain/instruments/pack.ts';
import type { Score } from '../../../domain/scoring/score-sitting.ts';
import { isOneOf } from '../../platform/database/conditions.ts';
import type { Sql } from '../../platform/database/tables.ts';

export async function listOutputSeatIds(tx: Sql, testId: string): Promise<string[]> {
  const outputs = await tx.selectFrom('pdfOutputs').select('seatId').where('testId', '=', testId).execute();
  return outputs.map((output) => output.seatId);
}

/** How many people of a test have had a PDF, with those whom an interviewer cannot see. */
export async function countOutputPeople(tx: Sql, testId: string): Promise<number> {
  const { rows } = await sql<{ count: number }>`select count_pdf_people(${testId}) as count`.execute(tx);
  return rows[0]?.count ?? 0;
}

export async function countOutputs(tx: Sql, seatIds: string[]): Promise<void> {
  await sql`
    insert into pdf_outputs (seat_id, partner_id, customer_id, test_id)
    select id, partner_id, customer_id, test_id from seats where id = any (${seatIds})
    on conflict (seat_id) do update set count = pdf_outputs.count + 1
  `.execute(tx);
}

export async function isAnyErased(tx: Sql, seatIds: string[]): Promise<boolean> {
  const erased = tx
    .selectFrom('seats')
    .select('id')
    .where(isOneOf('id', seatIds))
    .where('erasedAt', 'is not', null);
  return (await erased.limit(1).executeTakeFirst()) !== undefined;
}

interface ResearchRecord extends Pick<Score, 'raw' | 'scores' | 'consistency' | 'flags'> {
  sittingId: string;
  pseudonym: string;
  version: number;
  answers: Answers;
  variants: Draw | null;
}

export interface ResearchPage {
  code: string;
  endedBy: Date;
  after: string | null;
  limit: number;
}

/** Records come in the order of the sittings' random ids, which reveals neither a company nor a day. */
export async function listResearchRecords(tx: Sql, page: ResearchPage): Promise<ResearchRecord[]> {
  const { rows } = await sql<ResearchRecord>`
    select
      sitting.id as sitting_id, pseudonym(sitting.seat_id), sitting.version, sitting.answers,
      (select variants from sittings where id = sitting.id),
      result.raw, result.scores, result.consistency, result.flags
    from (
      select * from research_sittings
      where code = ${page.code} and is_current and ended_at <= ${page.endedBy}
        and (${page.after}::uuid is null or id > ${page.after})
      order by id
      limit ${page.limit}
    ) sitting
    cross join lateral (
      select * from results where sitting_id = sitting.id order by revision desc limit 1
    ) result
    order by sitting.id
  `.execute(tx);
  return rows;
}
