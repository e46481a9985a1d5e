import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { examineeEditCalls } from '../../../contract/examinee-edits.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { Notice } from '../../ui/notice.tsx';
import { examineeList as texts } from './messages.ts';
import type { ListQuery } from './use-list-view.ts';
import type { Selection } from './use-selection.ts';

interface Props {
  testId: string;
  selection: Selection;
  matching: ListQuery;
  /** How many match, on all pages. */
  total: number;
}

export function SelectMatchingButton({ testId, selection, matching, total }: Props): ReactNode {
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
