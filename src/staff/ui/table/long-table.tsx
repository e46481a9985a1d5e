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

/** A table that pages rows already in memory, perhaps thousands. Without rows it shows nothing. */
export function LongTable<Row>({ title, columns, rows }: Props<Row>): ReactNode {
  const [page, setPage] = useState(1);
  if (rows.length === 0) return null;
  const skipped = (page - 1) * pageSize;
  const shown = rows.slice(skipped, skipped + pageSize);

  return (
    <Stack gap="xs">
      <Title order={3}>{common.counted(title, rows.length)}</Title>
      <DataTable
        viewKey={String(page)}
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

interface Issue {
  row: number | null;
  column: string | null;
  message: string;
}

/** Lists the errors or warnings of an uploaded table, by row and column. */
export function IssueTable({ title, issues }: { title: string; issues: Issue[] }): ReactNode {
  return (
    <LongTable
      title={title}
      rows={issues}
      columns={[
        { header: common.issue.row, kind: 'number', cell: (issue) => issue.row ?? common.blank },
        { header: common.issue.column, cell: (issue) => issue.column ?? common.blank },
        { header: common.issue.message, kind: 'text', cell: (issue) => issue.message },
      ]}
    />
  );
}
