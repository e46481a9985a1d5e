import type { ReactNode } from 'react';
import { previewCalls } from '../../../contract/previews.ts';
import type { Test } from '../../../contract/tests.ts';
import { RowActions } from '../../ui/actions.tsx';
import { useCan } from '../../ui/api/session.ts';
import { useAction } from '../../ui/api/use-call.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { slipPaths } from '../slips/paths.ts';
import { previews, tests } from './messages.ts';
import { testPaths } from './paths.ts';
import { CloseOutDialog, VisibilityDialog } from './state-dialogs.tsx';

interface Props {
  customerId: string;
  test: Test;
}

export function TestActions({ customerId, test }: Props): ReactNode {
  const can = useCan();
  const preview = useAction(previewCalls.startPreview);

  async function startPreview(): Promise<void> {
    // The tab is opened first, because Safari allows that only during the click. If it is blocked, this tab is used.
    const tab = window.open();
    try {
      const { key } = await preview.mutateAsync({ params: { id: test.id } });
      (tab ?? window).location.href = new URL(`/exam/profile?k=${key}`, location.href).href;
    } catch {
      tab?.close();
    }
  }

  return (
    <>
      <RowActions
        subject={test.name}
        buttons={[
          {
            label: tests.slips,
            to: slipPaths.ofTest(customerId, test.id),
            isHidden: !can('examinees.invite'),
          },
          {
            label: tests.edit.action,
            to: testPaths.edit(customerId, test.id),
            isHidden: !can('tests.manage'),
          },
        ]}
        menu={[
          { label: previews.start, onClick: startPreview, isHidden: !can('tests.preview') },
          {
            label: tests.copy.action,
            to: testPaths.copy(customerId, test.id),
            isHidden: !can('tests.create'),
          },
          {
            label: (test.isVisible ? tests.hide : tests.show).action,
            dialog: (close) => <VisibilityDialog test={test} onClose={close} />,
            isHidden: !can('tests.manage'),
          },
          {
            label: (test.isClosedOut ? tests.reopen : tests.closeOut).action,
            dialog: (close) => <CloseOutDialog test={test} onClose={close} />,
            isHidden: !can('tests.manage'),
          },
          {
            label: tests.deletion.action,
            to: testPaths.delete(customerId, test.id),
            isDestructive: true,
            isHidden: !can('tests.delete'),
          },
        ]}
      />
      {preview.error && (
        <Dialog title={previews.failed} onClose={preview.reset}>
          <Notice tone="error">{preview.error.message}</Notice>
        </Dialog>
      )}
    </>
  );
}
