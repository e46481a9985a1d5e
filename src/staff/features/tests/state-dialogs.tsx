import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Test, testCalls } from '../../../contract/tests.ts';
import { ActionDialog } from '../../ui/action-dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { tests } from './messages.ts';

interface Props {
  test: Test;
  onClose: () => void;
}

export function InterruptionNotice({ test }: { test: Test }): ReactNode {
  if (test.inProgressCount === 0 || test.state !== 'open' || !test.isVisible) return null;
  return <Notice tone="warning">{tests.interrupts(test.inProgressCount)}</Notice>;
}

/** Hides a visible test, or shows a hidden one. */
export function VisibilityDialog({ test, onClose }: Props): ReactNode {
  const texts = test.isVisible ? tests.hide : tests.show;
  return (
    <ActionDialog
      call={testCalls.setTestVisibility}
      request={{ params: { id: test.id }, body: { isVisible: !test.isVisible } }}
      title={texts.title}
      confirmLabel={texts.action}
      done={texts.done(test.name)}
      onClose={onClose}
    >
      <Text>{texts.consequences(test.name)}</Text>
      <InterruptionNotice test={test} />
    </ActionDialog>
  );
}

export function unstartedCount({ seats, inProgressCount, finishedCount, erasedCounts }: Test): number {
  return seats - inProgressCount - erasedCounts.inProgress - finishedCount;
}

/** Closes a test out, or undoes that. */
export function CloseOutDialog({ test, onClose }: Props): ReactNode {
  const texts = test.isClosedOut ? tests.reopen : tests.closeOut;
  return (
    <ActionDialog
      call={test.isClosedOut ? testCalls.reopenTest : testCalls.closeOutTest}
      request={{ params: { id: test.id } }}
      title={texts.title}
      confirmLabel={texts.action}
      done={texts.done(test.name)}
      onClose={onClose}
    >
      <Text>{texts.consequences(test.name, unstartedCount(test))}</Text>
      <InterruptionNotice test={test} />
    </ActionDialog>
  );
}
