import { useEffect, useState } from 'react';
import type { Reply } from '../../../contract/call.ts';
import { examineeCalls } from '../../../contract/examinees.ts';
import type { Test } from '../../../contract/tests.ts';
import { type PagedCall, usePagedCall } from '../../ui/table/paged-table.tsx';
import type { TableRow } from './selection.tsx';
import { listPageSize, useTrail } from './trail.ts';
import type { ListQuery } from './use-list-view.ts';

const call = examineeCalls.listExaminees;
const maxAutoRefreshes = 5;

type Rows = Omit<Reply<typeof call>, 'items'> & { items: TableRow[] };

interface LiveList extends PagedCall<Rows> {
  /** The test's counts have moved since the rows were read, and the rows will not follow by themselves. */
  isOutdated: boolean;
}

/**
 * Reads the examinee list. Every read is audited, so it is not polled: it refreshes a few times as the test's
 * counts change, and then waits to be asked. `isPaused` stops that, so that no row moves under the pointer.
 */
export function useExamineeList(test: Test, query: ListQuery, isPaused: boolean): LiveList {
  const request = { params: { id: test.id }, query };
  const read = usePagedCall(call, request, { pageSize: listPageSize });
  const { data, refetch, dataUpdatedAt, isFetching, isPlaceholderData } = read.query;

  // A row names its test, as those of the results view do, so that both views share their columns and ticks.
  const rows = data && { ...data, items: data.items.map((row) => ({ ...row, testId: test.id })) };
  const list = { ...read, query: { ...read.query, data: rows } } as PagedCall<Rows>;
  useTrail({ examinees: request }, list.page, isPlaceholderData ? undefined : rows);

  const counts = [test.seats, test.inProgressCount, test.finishedCount].join();
  const [seen, setSeen] = useState({ counts, dataUpdatedAt });
  if (seen.dataUpdatedAt !== dataUpdatedAt) setSeen({ counts, dataUpdatedAt });
  const isBehind = seen.counts !== counts && !isFetching;

  const [autoRefreshes, setAutoRefreshes] = useState(0);
  const follows = !isPaused && autoRefreshes < maxAutoRefreshes;
  useEffect(() => {
    if (!isBehind || !follows) return;
    setAutoRefreshes((count) => count + 1);
    void refetch();
  }, [isBehind, follows, refetch]);

  return { ...list, isOutdated: isBehind && !follows };
}
