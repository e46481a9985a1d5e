import type { Failure } from '../api/failure.ts';
import { en } from './en.ts';
import { ja, type Messages } from './ja.ts';
import { useLanguage } from './language.ts';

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
