import { type ReactNode, useEffect, useState } from 'react';
import { useBeforeUnload, useBlocker } from 'react-router';
import { accountPaths } from '../../features/accounts/paths.ts';
import { ConfirmDialog, useDismissal } from '../dialog.tsx';
import { common } from '../messages/common.ts';
import { shellPaths } from '../shell/paths.ts';

/** The guard never blocks these pages, because the app sends the user there and they cannot stay. */
const forcedExits: string[] = [accountPaths.login, shellPaths.forbidden, shellPaths.error];

/** The router asks only its newest blocker, so each guard consults all of these, such as the form behind a dialog. */
const guarded = new Set<() => boolean>();

interface Wording {
  question: string;
  confirm: string;
}

interface Props {
  isAtRisk: () => boolean;
  /** The texts of the question. `closing` replaces `leaving` when a dialog is being closed. */
  texts: { title: string; stay: string; leaving: Wording; closing?: Wording };
}

/** Asks before a link, the back button, or a dialog's Esc or close button throws something away. */
export function LeaveGuard({ isAtRisk, texts }: Props): ReactNode {
  useEffect(() => {
    guarded.add(isAtRisk);
    return () => void guarded.delete(isAtRisk);
  }, [isAtRisk]);

  // A reload, a closed tab and signing out bypass the router, so the browser asks the question.
  useBeforeUnload((event) => {
    if (isAtRisk()) event.preventDefault();
  });
  const blocker = useBlocker(
    ({ currentLocation: from, nextLocation: to }) =>
      to.pathname !== from.pathname &&
      !forcedExits.includes(to.pathname) &&
      [...guarded].some((has) => has()),
  );
  const [dismissal, setDismissal] = useState<{ proceed: () => void; reset: () => void }>();
  useDismissal((close) => {
    if (isAtRisk()) setDismissal({ proceed: close, reset: () => setDismissal(undefined) });
    return isAtRisk();
  });

  const asked = blocker.state === 'blocked' ? blocker : dismissal;
  if (!asked) return null;
  const { question, confirm } = (asked === dismissal && texts.closing) || texts.leaving;
  return (
    <ConfirmDialog
      title={texts.title}
      confirmLabel={confirm}
      cancelLabel={texts.stay}
      isDestructive
      onConfirm={asked.proceed}
      onClose={asked.reset}
    >
      {question}
    </ConfirmDialog>
  );
}

const always = (): boolean => true;

/** Asks before the user leaves a secret that the server will not show again. */
export function ShownOnceGuard(): ReactNode {
  return <LeaveGuard isAtRisk={always} texts={common.shownOnce} />;
}
