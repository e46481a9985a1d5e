import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import classes from './list.module.css';
import { MemoDialog } from './memo-dialog.tsx';
import { examineeList as texts } from './messages.ts';
import type { Selection } from './use-selection.ts';
import { VerdictDialog } from './verdict-dialog.tsx';

interface Props {
  testId: string;
  selection: Selection;
  children: (examineeIds: string[]) => ReactNode;
}

export function SelectionBar({ testId, selection, children }: Props): ReactNode {
  const announce = useAnnounce();
  const [dialog, setDialog] = useState<'verdict' | 'memo'>();
  const examineeIds = [...selection.ids];

  const close = (): void => setDialog(undefined);
  function finish(reply: { total: number }): void {
    close();
    // Left ticked, they would be changed again together with the next people chosen.
    selection.replace([]);
    announce(texts.changed(reply.total));
  }
  const change = { testId, examineeIds, asOf: selection.asOf, onChanged: finish, onClose: close };

  return (
    <section
      aria-label={texts.selection}
      className={classes.selection}
      data-active={examineeIds.length > 0 || undefined}
    >
      <strong aria-live="polite">{examineeIds.length > 0 && texts.selected(examineeIds.length)}</strong>
      {examineeIds.length > 0 && (
        <>
          <Button onClick={() => setDialog('verdict')}>{texts.changeVerdict}</Button>
          <Button variant="default" onClick={() => setDialog('memo')}>
            {texts.changeMemo}
          </Button>
          {children(examineeIds)}
          <Button variant="subtle" px="xs" onClick={() => selection.replace([])}>
            {texts.clearSelection}
          </Button>
        </>
      )}
      {dialog === 'verdict' && <VerdictDialog {...change} />}
      {dialog === 'memo' && <MemoDialog {...change} />}
    </section>
  );
}
