import { failureOf, needsSignIn } from '../api/failure.ts';
import { forgetStoredOwner } from '../api/owner.ts';
import { forgetLanguage } from '../messages/language.ts';
import { removeWaitingPage } from '../offline/registration.ts';
import { navigate } from './navigation.ts';
import { useVisit } from './visit.ts';

/**
 * Returns a function that signs out and clears the person's data from the tab. It ends only this tab's
 * sign-in, never a later one on the same browser, and throws if the server was not reached.
 */
export function useSignOut(): () => Promise<void> {
  const { testKey, call, sittings, questionnaireDraft, profileDraft, lastLink, to } = useVisit();

  return async () => {
    try {
      await call('examSignOut');
    } catch (error) {
      if (!needsSignIn(failureOf(error))) throw error;
    }
    sittings.forget();
    questionnaireDraft.forget();
    lastLink.clear();
    profileDraft.clear();
    forgetStoredOwner(testKey);
    forgetLanguage();
    void removeWaitingPage();
    navigate(to.signIn, { replace: true });
  };
}
