import { useSyncExternalStore } from 'react';
import type { ReplyTo } from '../api/client.ts';
import type { Failure } from '../api/failure.ts';
import { DeviceStore } from '../saving/device-store.ts';
import { en } from './en.ts';
import { ja, type Messages } from './ja.ts';

export type Language = ReplyTo<'getExamSession'>['language'];

const tab = new DeviceStore('mochiaji:tab:', () => sessionStorage);
const listeners = new Set<() => void>();

const asLanguage = (code: string | null): Language | null => (code === 'ja' || code === 'en' ? code : null);

let chosen = asLanguage(tab.get('language')) ?? asLanguage(new URLSearchParams(location.search).get('lang'));
let shown: Language = chosen ?? 'ja';
if (chosen) tab.set('language', chosen);

/** The language chosen in this tab, with the switch or with `lang` in the link. */
export function chosenLanguage(): Language | null {
  return chosen;
}

export function chooseLanguage(language: Language): void {
  chosen = language;
  shown = language;
  tab.set('language', language);
  for (const listener of listeners) listener();
}

/** Forgets the choice, so that the next person gets their own language. The current page does not switch. */
export function forgetLanguage(): void {
  chosen = null;
  tab.clear();
}

export function shownLanguage(): Language {
  return shown;
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useLanguage(): Language {
  return useSyncExternalStore(subscribe, shownLanguage);
}

export type { Messages };

// Both languages are in the bundle, so that switching works offline and across a deployment.
const catalogues = { ja, en };

/** The texts in the language being shown. */
export function useMessages(): Messages {
  return catalogues[useLanguage()];
}

export function failureText(failure: Failure, messages: Messages): string {
  return 'detail' in failure ? messages.problem(failure) : messages.failure[failure.code];
}
