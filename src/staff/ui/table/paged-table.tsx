import { Button } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import type { Call, Reply, Request } from '../../../contract/call.ts';
import type { Page, Paging } from '../../../contract/paging.ts';
import { useAddressValue } from '../address.ts';
import { type CallOptions, type Query, useCall } from '../api/use-call.ts';
import { Loaded } from '../loaded.tsx';
import { common } from '../messages/common.ts';
import { EmptyState } from '../notice.tsx';
import { DataTable, type TableProps } from './data-table.tsx';
import { Pager } from './pager.tsx';

export interface PagedCall<Data> extends Paging {
  query: Query<Data>;
  /** A key that differs for each page, order and filter. */
  viewKey: string;
  setPage: (page: number) => void;
}

/** Reads the page of a list that the address names. The old rows stay until the new ones arrive. */
export function usePagedCall<C extends Call>(
  call: C,
  request: Request<C>,
  { pageSize = 50, ...options }: CallOptions<C> & { pageSize?: number } = {},
): PagedCall<Reply<C>> {
  const [typedPage, setTypedPage] = useAddressValue('page');
  const page = /^[1-9]\d{0,5}$/.test(typedPage) ? Number(typedPage) : 1;

  const given = request as { query?: object; body?: object };
  const place = call.body ? 'body' : 'query';
  const paged = { ...given, [place]: { ...given[place], page, pageSize } } as Request<C>;
  const query = useCall(call, paged, { placeholderData: keepPreviousData, ...options });

  return {
    query,
    page,
    pageSize,
    viewKey: JSON.stringify(paged),
    setPage: (next) => setTypedPage(next === 1 ? '' : String(next)),
  };
}

interface Props<Row> extends Omit<TableProps<Row>, 'rowKey'> {
  list: PagedCall<Page<Row>>;
  /** Shown in place of an empty table. It should say what to do next. */
  empty: ReactNode;
}

/** A list screen's body: loading, failure, the empty state, the rows and the pager. */
export function PagedTable<Row extends { id: string }>({ list, empty, ...table }: Props<Row>): ReactNode {
  const { query, page, pageSize, viewKey, setPage } = list;
  const body = useRef<HTMLDivElement>(null);

  // On a phone the pager can be several screens below the first row.
  function turnTo(next: number): void {
    setPage(next);
    if (body.current && body.current.getBoundingClientRect().top < 0) body.current.scrollIntoView();
  }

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
      <div ref={body} aria-busy={query.isPlaceholderData}>
        <DataTable
          isStacked={!table.columns.some(({ kind }) => kind === 'tick')}
          viewKey={viewKey}
          {...table}
          rows={items}
          rowKey={(row) => row.id}
        />
        <Pager page={page} pageSize={pageSize} total={total} onChange={turnTo} />
      </div>
    );
  }

  return <Loaded query={query}>{show}</Loaded>;
}
