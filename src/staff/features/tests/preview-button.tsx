import { Button } from '@mantine/core';
import { IconEye } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { previewCalls } from '../../../contract/previews.ts';
import { useCan } from '../../ui/api/session.ts';
import { useAction } from '../../ui/api/use-call.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { previews } from './messages.ts';

/** Opens the test's exam pages in a new tab. It shows nothing to those who may not preview. */
export function PreviewButton({ testId }: { testId: string }): ReactNode {
  const can = useCan();
  const action = useAction(previewCalls.startPreview);
  if (!can('tests.preview')) return null;

  async function start(): Promise<void> {
    // Safari allows a new tab only during the click itself. Without one, this tab serves.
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
