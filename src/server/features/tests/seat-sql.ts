import { type Expression, type SqlBool, sql } from 'kysely';
import { foldWidth } from '../../../domain/japanese/text.ts';

// Conditions on a row of `seats`.

/** No person is known to be in the seat. This must match `isBlank` in domain/rosters. */
export const isBlank = sql<boolean>`(
  status = 'notStarted' and not is_from_roster and verdict = 0 and fields = '{}'
  and num_nonnulls(name, kana, typed_name, birth_date, email, memo1, memo2, erased_at) = 0
)`;

/** Whether the caller sees the login ID, as in `credentialsFor`. A search could otherwise spell out a hidden one. */
export const showsId = sql`((select actor_duty()) <> 'viewer' or birth_date is not null or status = 'finished')`;

/** Whether the word is part of a seat's name, reading or ID, or its whole mail address. */
export function isFoundBy(search: string): Expression<SqlBool> {
  const word = sql`(select search_key(${search}))`;
  return sql`(
    strpos(name_keys, ${word}) > 0 or (strpos(login_key, ${word}) > 0 and ${showsId})
    or lower(email) = lower(${foldWidth(search)})
  )`;
}
