import type { ReplyTo } from '../api/client.ts';

/** Choices by question number. */
export type Answers = ReplyTo<'startPart'>['answers'];

interface Versions {
  /** The person's choices that the server has not acknowledged. */
  unsent: Answers;
  /** The answers that the server last acknowledged. */
  acknowledged: Answers;
  /** The save in flight, which may have been stored though its reply was lost. */
  sent: Answers;
  server: Answers;
  /** Set after another device took over: every choice that differs from a stored one is then disputed. */
  blanksOnly: boolean;
}

/**
 * Splits unsent choices into those to resend and those to ask the person about, when the server is ahead of
 * this tab. Choices that the server already has are dropped.
 */
export function reconcile({ unsent, acknowledged, sent, server, blanksOnly }: Versions): {
  resend: Answers;
  disputed: Answers;
} {
  const resend: Answers = {};
  const disputed: Answers = {};

  for (const [question, choice] of Object.entries(unsent)) {
    const stored = server[question];
    if (stored === choice) continue;

    const changedElsewhere = stored !== acknowledged[question] && stored !== sent[question];
    if (stored !== undefined && (blanksOnly || changedElsewhere)) disputed[question] = choice;
    else resend[question] = choice;
  }
  return { resend, disputed };
}
