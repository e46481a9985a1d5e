import { useCallback } from 'react';
import type { Client, ReplyTo } from '../api/client.ts';
import { chooseLanguage, chosenLanguage, type Language, shownLanguage } from '../messages/messages.ts';
import type { Addresses } from './addresses.ts';
import { type Loaded, useLoad } from './use-load.ts';
import { useVisit } from './visit.ts';

export type Session = ReplyTo<'getExamSession'>;

/** Saves the language on the server. A failure is ignored, because the next `loadSession` sends it again. */
export function sendLanguage(call: Client, language: Language): void {
  call('saveExamLanguage', { body: { language } }).catch(() => undefined);
}

/** Loads the session and settles the language: a choice made in this tab wins over the one stored for the seat. */
export async function loadSession(call: Client): Promise<Session> {
  const session = await call('getExamSession');
  if (session.language !== shownLanguage()) {
    if (chosenLanguage()) sendLanguage(call, shownLanguage());
    else chooseLanguage(session.language);
  }
  return session;
}

export function useSession(): Loaded<Session> {
  const { call } = useVisit();
  return useLoad(useCallback(() => loadSession(call), [call]));
}

/** The page after consent: the environment check if a part is still to start and none is running, or else the menu. */
export function pageAfterConsent({ checksEnvironment, parts }: Session, to: Addresses): string {
  const has = (status: string): boolean => parts.some((part) => part.status === status && part.openForMs > 0);
  return checksEnvironment && has('notStarted') && !has('inProgress') ? to.checkConfirm : to.menu;
}
