import { failureOf, needsSignIn } from '../api/failure.ts';
import { forgetStoredOwner } from '../api/owner.ts';
import { forgetLanguage } from '../messages/language.ts';
import { removeWaitingPage } from '../offline/registration.ts';
import { navigate } from './navigation.ts';
import { useVisit } from './visit.ts';

/** Ends the tab's own sign-in, never a later one on this browser, and leaves nothing of the person in the page. Throws if the server was not reached. */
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
