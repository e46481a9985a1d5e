import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { examineeEditCalls } from '../../../contract/examinee-edits.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { Notice } from '../../ui/notice.tsx';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { MemoDialog, VerdictDialog } from './bulk-change-dialogs.tsx';
import classes from './list.module.css';
import { examineeList as texts } from './messages.ts';
import type { ListQuery } from './use-list-view.ts';

interface Ticks {
  ids: ReadonlySet<string>;
  /** The `asOf` of the list in which the first examinee was ticked. */
  asOf?: string;
}

/** The ticked examinees. They stay ticked across pages, filters and sorts. */
export interface Selection extends Ticks {
  set: (ids: string[], isSelected: boolean, asOf: string | undefined) => void;
  replace: (ids: string[], asOf?: string) => void;
}

export function useSelection(): Selection {
  const [ticks, setTicks] = useState<Ticks>({ ids: new Set() });

  function set(changed: string[], isSelected: boolean, asOf: string | undefined): void {
    setTicks((before) => {
      const ids = new Set(before.ids);
      for (const id of changed) ids[isSelected ? 'add' : 'delete'](id);
      return { ids, asOf: before.ids.size > 0 ? before.asOf : asOf };
    });
  }

  return { ...ticks, set, replace: (ids, asOf) => setTicks({ ids: new Set(ids), asOf }) };
}

interface SelectMatchingButtonProps {
  testId: string;
  selection: Selection;
  matching: ListQuery;
  /** How many examinees match the filters, on all pages. */
  total: number;
}

export function SelectMatchingButton({
  testId,
  selection,
  matching,
  total,
}: SelectMatchingButtonProps): ReactNode {
  const request = { params: { id: testId }, query: matching };
  const query = useCall(examineeEditCalls.listExamineeIds, request, { enabled: false, gcTime: 0 });

  async function select(): Promise<void> {
    const { data, isSuccess } = await query.refetch();
    if (isSuccess) selection.replace(data.ids, data.asOf);
  }

  return (
    <>
      <Button variant="subtle" px="xs" loading={query.isFetching} onClick={select}>
        {texts.selectMatching(total)}
      </Button>
      {query.error && <Notice tone="error">{query.error.message}</Notice>}
    </>
  );
}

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
    // Clears the selection, or these people would be changed again with the next ones chosen.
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
