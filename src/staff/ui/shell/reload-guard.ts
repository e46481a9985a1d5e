import { accountCalls } from '../../../contract/accounts.ts';
import { send } from '../api/send.ts';

/** `refuse` leads to the error page. `stop` does not start the application at all. */
type Verdict = 'allow' | 'refuse' | 'stop';

const storageKey = 'mochiaji.lastReload';

export function judgeReload(sinceLastMs: number): Verdict {
  if (sinceLastMs < 0 || sinceLastMs >= 5000) return 'allow';
  return sinceLastMs < 800 ? 'stop' : 'refuse';
}

/** Asks whether the operator wants the guard only after a quick reload, so other loads never wait. */
export async function judgeThisLoad(): Promise<Verdict> {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (navigation?.type !== 'reload') return 'allow';

  try {
    const verdict = judgeReload(performance.timeOrigin - Number(sessionStorage.getItem(storageKey)));
    sessionStorage.setItem(storageKey, String(performance.timeOrigin));
    if (verdict === 'allow') return verdict;
    return (await send(accountCalls.getSignInRules, {})).guardsReloads ? verdict : 'allow';
  } catch {
    // Neither blocked storage nor a bad connection should keep anyone out.
    return 'allow';
  }
}
