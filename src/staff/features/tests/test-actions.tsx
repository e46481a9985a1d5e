import { Button } from '@mantine/core';
import { IconEye, IconQrcode } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { previewCalls } from '../../../contract/previews.ts';
import type { Test } from '../../../contract/tests.ts';
import { useCan } from '../../ui/api/session.ts';
import { useAction } from '../../ui/api/use-call.ts';
import { LinkButton } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { slipPaths } from '../slips/paths.ts';
import { previews, tests } from './messages.ts';
import { testPaths } from './paths.ts';
import { CloseOutDialog, VisibilityDialog } from './state-dialogs.tsx';
import classes from './tests.module.css';

/** Opens the test's exam pages in a new tab. It shows nothing to those who may not preview. */
function PreviewButton({ testId }: { testId: string }): ReactNode {
  const can = useCan();
  const action = useAction(previewCalls.startPreview);
  if (!can('tests.preview')) return null;

  async function start(): Promise<void> {
    // The tab is opened first, because Safari allows that only during the click. If it is blocked, this tab is used.
    const tab = window.open();
    try {
      const { key } = await action.mutateAsync({ params: { id: testId } });
      (tab ?? window).location.href = new URL(`/exam/profile?k=${key}`, location.href).href;
    } catch {
      tab?.close();
    }
  }

  return (
    <>
      <Button
        size="sm"
        variant="default"
        leftSection={<IconEye size={18} aria-hidden />}
        loading={action.isPending}
        onClick={start}
      >
        {previews.start}
      </Button>
      {action.error && (
        <Dialog title={previews.failed} onClose={action.reset}>
          <Notice tone="error">{action.error.message}</Notice>
        </Dialog>
      )}
    </>
  );
}

interface Props {
  customerId: string;
  test: Test;
}

export function TestActions({ customerId, test }: Props): ReactNode {
  const can = useCan();
  const [dialog, setDialog] = useState<'visibility' | 'closeOut'>();
  const close = (): void => setDialog(undefined);

  return (
    <div className={classes.buttons}>
      <div>
        {can('examinees.invite') && (
          <LinkButton
            size="sm"
            to={slipPaths.ofTest(customerId, test.id)}
            leftSection={<IconQrcode size={18} aria-hidden />}
          >
            {tests.slips}
          </LinkButton>
        )}
        <PreviewButton testId={test.id} />
        {can('tests.manage') && (
          <LinkButton size="sm" to={testPaths.edit(customerId, test.id)}>
            {tests.edit.action}
          </LinkButton>
        )}
        {can('tests.create') && (
          <LinkButton size="sm" to={testPaths.copy(customerId, test.id)}>
            {tests.copy.action}
          </LinkButton>
        )}
      </div>
      <div>
        {can('tests.manage') && (
          <>
            <Button size="sm" variant="transparent" onClick={() => setDialog('visibility')}>
              {(test.isVisible ? tests.hide : tests.show).action}
            </Button>
            <Button size="sm" variant="transparent" onClick={() => setDialog('closeOut')}>
              {(test.isClosedOut ? tests.reopen : tests.closeOut).action}
            </Button>
          </>
        )}
        {can('tests.delete') && (
          <LinkButton size="sm" variant="transparent" to={testPaths.delete(customerId, test.id)}>
            {tests.deletion.action}
          </LinkButton>
        )}
      </div>
      {dialog === 'visibility' && <VisibilityDialog test={test} onClose={close} />}
      {dialog === 'closeOut' && <CloseOutDialog test={test} onClose={close} />}
    </div>
  );
}
