import type { ReactNode } from 'react';
import { batchCalls, batchSorts } from '../../../../contract/batches.ts';
import { batchStates } from '../../../../domain/reports/batches.ts';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/frames.tsx';
import { FilterBar } from '../../../ui/table/filter-bar.tsx';
import { type Filter, useFilters } from '../../../ui/table/filters.ts';
import { usePagedCall } from '../../../ui/table/paged-table.tsx';
import { newestFirst, useSorting } from '../../../ui/table/sorting.ts';
import { BatchTable, pollWhileLive } from '../batch-table.tsx';
import { batches } from '../messages.ts';

const filters: Filter<'search' | 'state'>[] = [
  { name: 'search', label: batches.search },
  {
    name: 'state',
    label: batches.state,
    choices: [
      { value: '', label: batches.anyState },
      ...batchStates.map((value) => ({ value, label: batches.states[value] })),
    ],
  },
];

export function AllBatchesPage(): ReactNode {
  const values = useFilters(filters);
  const state = batchStates.find((known) => known === values.state);
  const sorting = useSorting(batchSorts, newestFirst);
  const { sort, order } = sorting;
  const list = usePagedCall(
    batchCalls.listAllBatches,
    { query: { search: values.search, state, sort, order } },
    pollWhileLive,
  );

  return (
    <AdminFrame title={batches.allTitle}>
      <Panel>
        <FilterBar filters={filters} values={values} />
        <BatchTable list={list} sorting={sorting} />
      </Panel>
    </AdminFrame>
  );
}
