import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Page } from '../../../contract/paging.ts';
import { EmptyState } from '../empty-state.tsx';
import { Loaded } from '../loaded.tsx';
import { common } from '../messages/common.ts';
import { DataTable, type TableProps } from './data-table.tsx';
import { Pager } from './pager.tsx';
import type { PagedCall } from './use-paged-call.ts';

interface Props<Row> extends Omit<TableProps<Row>, 'rowKey'> {
  list: PagedCall<Page<Row>>;
  /** Shown in place of the table. It says what to do next. */
  empty: ReactNode;
}

/** A list screen's body: loading, failure, the empty state, the rows and the pager. */
export function PagedTable<Row extends { id: string }>({ list, empty, ...table }: Props<Row>): ReactNode {
  const { query, page, pageSize, viewKey, setPage } = list;

  function show({ items, total }: Page<Row>): ReactNode {
    if (items.length === 0 && page === 1) return empty;
    if (items.length === 0) {
      return (
        <EmptyState title={common.paging.pastTheEnd}>
          <Button variant="default" onClick={() => setPage(1)}>
            {common.paging.toFirst}
          </Button>
        </EmptyState>
      );
    }

    return (
      <div aria-busy={query.isPlaceholderData}>
        {/* A new page, order or search starts scrolled to its top. */}
        <DataTable key={viewKey} {...table} rows={items} rowKey={(row) => row.id} />
        <Pager page={page} pageSize={pageSize} total={total} onChange={setPage} />
      </div>
    );
  }

  return <Loaded query={query}>{show}</Loaded>;
}
