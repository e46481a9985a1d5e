import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useCan } from '../../ui/api/session.ts';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { examineeList as texts } from './messages.ts';
import { VerdictDialog } from './verdict-dialog.tsx';

interface Props {
  testId: string;
  examinee: { id: string; asOf: string };
}

/** Decides one person from their own page, with the same confirmation as from the list. */
export function VerdictButton({ testId, examinee }: Props): ReactNode {
  const can = useCan();
  const announce = useAnnounce();
  const [chosen, setChosen] = useState<Props['examinee']>();
  if (!can('examinees.edit')) return null;

  const close = (): void => setChosen(undefined);
  function finish({ total }: { total: number }): void {
    close();
    announce(texts.changed(total));
  }

  return (
    <>
      <Button variant="default" onClick={() => setChosen(examinee)}>
        {texts.changeVerdict}
      </Button>
      {chosen && (
        <VerdictDialog
          testId={testId}
          examineeIds={[chosen.id]}
          asOf={chosen.asOf}
          onChanged={finish}
          onClose={close}
        />
      )}
    </>
  );
}
