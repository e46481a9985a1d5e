import { createHash } from 'node:crypto';
import type { Language } from '../../../domain/examinees/person.ts';
import { noticeIn } from '../../../domain/examinees/privacy-notice.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { findNoticeSource } from './notice-queries.ts';

interface Wording {
  words: string;
  version: string;
}

export type ConsentNotice = Record<Language, Wording> & { coversResearch: boolean };

/** What the customer's examinees are asked to agree to today. */
export async function loadConsentNotice(db: Sql, customerId: string): Promise<ConsentNotice> {
  const { ownWords, ...readers } = await findNoticeSource(db, customerId);

  // The version is a hash of the words, so every edit or renaming gives a new version.
  function wordingIn(language: Language): Wording {
    const words = noticeIn(language, ownWords, readers);
    return { words, version: createHash('sha256').update(words).digest('hex').slice(0, 16) };
  }

  // Nobody has checked that a customer's own words mention research.
  return { ja: wordingIn('ja'), en: wordingIn('en'), coversResearch: ownWords === null };
}
