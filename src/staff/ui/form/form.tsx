import { Button, Stack } from '@mantine/core';
import { type ReactNode, type SubmitEvent, type SyntheticEvent, useState } from 'react';
import { ReasonedButton } from '../buttons.tsx';
import { ConfirmDialog, useIsInDialog } from '../dialog.tsx';
import { common } from '../messages/common.ts';
import { Notice } from '../notice.tsx';
import classes from './form.module.css';
import { LeaveGuard } from './leave-guard.tsx';
import type { FormState } from './use-call-form.ts';

interface Props {
  form: FormState;
  submitLabel: string;
  /** Makes the submit button red, for a deletion. */
  isDestructive?: boolean;
  /** Asks before the form is left unsaved. Set it on a page's one long form; a dialog with typed text always asks. */
  guardsLeaving?: boolean;
  /** A question to ask before saving. */
  confirmation?: string;
  /** The heading of the server's refusal. */
  failureTitle?: string;
  /** Shown under the server's refusal, such as a link to where it can be put right. */
  remedy?: ReactNode;
  /** A back or cancel button, shown before the submit button. */
  secondary?: ReactNode;
  /** Says why the submit button is disabled, in place of the count of invalid fields. */
  reason?: string;
  /** For a step that is not the last: the fields that it needs, and what to do in place of saving. */
  step?: { issues: string[]; onDone: () => void };
  children: ReactNode;
}

/** A form's fields, the server's refusal if any, and a submit button that is disabled until all is valid. */
export function Form({
  form,
  submitLabel,
  isDestructive,
  guardsLeaving,
  confirmation,
  failureTitle,
  remedy,
  secondary,
  reason,
  step,
  children,
}: Props): ReactNode {
  const [isConfirming, setConfirming] = useState(false);
  const [wasTyped, setTyped] = useState(false);
  const isInDialog = useIsInDialog();
  const isGuarded = (isInDialog && wasTyped) || guardsLeaving;
  const issues = step?.issues ?? Object.keys(form.issues);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (issues.length > 0) form.reveal(issues);
    else if (step) step.onDone();
    else if (confirmation) setConfirming(true);
    else form.save();
  }

  // Only typed text is worth guarding. A checkbox or a dropdown sends a plain `Event`, and is quickly set again.
  function noticeTyping({ nativeEvent }: SyntheticEvent): void {
    if (nativeEvent instanceof InputEvent) setTyped(true);
  }

  function confirm(): void {
    setConfirming(false);
    form.save();
  }

  return (
    <form noValidate onSubmit={submit} onInput={noticeTyping}>
      <Stack>
        {children}
        {form.failure && (
          <Notice tone="error" title={failureTitle}>
            {form.failure.message}
            {remedy && <div>{remedy}</div>}
          </Notice>
        )}
        <div className={classes.actions} data-sticky={guardsLeaving || isInDialog || undefined}>
          {secondary}
          <ReasonedButton
            type="submit"
            miw="8rem"
            color={isDestructive ? 'red' : undefined}
            loading={form.isSaving}
            // A double click on 次へ must not also press the submit button that takes its place.
            onClick={(event) => event.detail > 1 && event.preventDefault()}
            reason={issues.length > 0 ? (reason ?? common.issuesLeft(issues.length)) : undefined}
          >
            {submitLabel}
          </ReasonedButton>
        </div>
      </Stack>
      {isGuarded && <LeaveGuard isAtRisk={form.hasUnsaved} texts={common.unsaved} />}
      {isConfirming && (
        <ConfirmDialog confirmLabel={common.yes} onConfirm={confirm} onClose={() => setConfirming(false)}>
          {confirmation}
        </ConfirmDialog>
      )}
    </form>
  );
}

export function SecondaryButton(props: { onClick: () => void; children: string }): ReactNode {
  return <Button variant="default" {...props} />;
}
