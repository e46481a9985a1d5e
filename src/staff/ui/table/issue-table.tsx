import type { ReactNode } from 'react';
import { common } from '../messages/common.ts';
import { LongTable } from './long-table.tsx';

interface Issue {
  row: number | null;
  column: string | null;
  message: string;
}

/** What is wrong in a user's table, by row and column. */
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
