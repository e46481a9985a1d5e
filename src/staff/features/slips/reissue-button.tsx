import { Button, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type SeatRange, slipCalls } from '../../../contract/slips.ts';
import { useAction } from '../../ui/api/use-call.ts';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { slips } from './messages.ts';

const texts = slips.reissue;

interface Props {
  testId: string;
  testName: string;
  range: SeatRange;
  onDone: () => void;
}

function ReissueDialog({
  testId,
  testName,
  range,
  onDone,
  onClose,
}: Props & { onClose: () => void }): ReactNode {
  const announce = useAnnounce();
  const action = useAction(slipCalls.reissueIds);

  function onSuccess(reply: { reissuedCount: number; startedCount: number }): void {
    announce(texts.done(reply.reissuedCount, reply.startedCount));
    onDone();
    onClose();
  }

  return (
    <ConfirmDialog
      title={texts.title}
      confirmLabel={texts.confirm}
      isDestructive
      isBusy={action.isPending}
      onConfirm={() => action.mutate({ params: { id: testId }, body: range }, { onSuccess })}
      onClose={onClose}
    >
      <Stack>
        <Text>{texts.consequences(testName)}</Text>
        <Text fw={700}>{texts.range(range.from, range.to)}</Text>
        <Notice tone="warning">{texts.warning}</Notice>
        {action.error && <Notice tone="error">{action.error.message}</Notice>}
      </Stack>
    </ConfirmDialog>
  );
}

export function ReissueButton(props: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="default" onClick={() => setOpen(true)}>
        {texts.action}
      </Button>
      {isOpen && <ReissueDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
