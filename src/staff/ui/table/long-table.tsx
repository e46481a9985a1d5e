import { Stack, Title } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { common } from '../messages/common.ts';
import { type Column, DataTable } from './data-table.tsx';
import { Pager } from './pager.tsx';

const pageSize = 20;

interface Props<Row> {
  title: string;
  columns: Column<Row>[];
  rows: Row[];
}

/** Rows that are all at hand, perhaps thousands, a page at a time. Without rows it shows nothing. */
export function LongTable<Row>({ title, columns, rows }: Props<Row>): ReactNode {
  const [page, setPage] = useState(1);
  if (rows.length === 0) return null;
  const skipped = (page - 1) * pageSize;
  const shown = rows.slice(skipped, skipped + pageSize);

  return (
    <Stack gap="xs">
      <Title order={3}>{common.counted(title, rows.length)}</Title>
      <DataTable
        key={page}
        label={title}
        columns={columns}
        rows={shown}
        rowKey={(row) => String(shown.indexOf(row))}
      />
      {rows.length > pageSize && (
        <Pager page={page} pageSize={pageSize} total={rows.length} onChange={setPage} />
      )}
    </Stack>
  );
}
