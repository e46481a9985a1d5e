import type { Selectable } from 'kysely';
import type { Sql, Tables } from '../../platform/database/tables.ts';

type NamedSeat = Pick<Selectable<Tables['seats']>, 'id' | 'number' | 'name' | 'kana' | 'typedName'>;

export function listSeatNames(tx: Sql, testId: string): Promise<NamedSeat[]> {
  return tx
    .selectFrom('seats')
    .select(['id', 'number', 'name', 'kana', 'typedName'])
    .where('testId', '=', testId)
    .where('erasedAt', 'is', null)
    .orderBy('number')
    .execute();
}
