import { accountCalls } from '../../../contract/accounts.ts';
import { send } from '../api/send.ts';

/** `refuse` leads to the error page. `stop` does not start the application at all. */
type Decision = 'allow' | 'refuse' | 'stop';

const storageKey = 'mochiaji.lastReload';

export function decideReload(sinceLastMs: number): Decision {
  if (sinceLastMs < 0 || sinceLastMs >= 5000) return 'allow';
  return sinceLastMs < 800 ? 'stop' : 'refuse';
}

/** Applies the reload guard. Only a quick reload asks the server whether it is on, so other loads never wait. */
export async function checkThisLoad(): Promise<Decision> {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (navigation?.type !== 'reload') return 'allow';

  try {
    const decision = decideReload(performance.timeOrigin - Number(sessionStorage.getItem(storageKey)));
    sessionStorage.setItem(storageKey, String(performance.timeOrigin));
    if (decision === 'allow') return decision;
    return (await send(accountCalls.getSignInRules, {})).guardsReloads ? decision : 'allow';
  } catch {
    // Neither blocked storage nor a bad connection should keep anyone out.
    return 'allow';
  }
}
