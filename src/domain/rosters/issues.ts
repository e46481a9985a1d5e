import type { RosterField, RosterIssue, RosterReading, RosterRow } from './reading.ts';

type Report = (row: RosterRow, field: RosterField | null, message: string) => undefined;

/** Collects errors and warnings under the file's own headings. */
export interface IssueLog {
  errors: RosterIssue[];
  warnings: RosterIssue[];
  refuse: Report;
  warn: Report;
}

export function createIssueLog({ columns }: RosterReading): IssueLog {
  const errors: RosterIssue[] = [];
  const warnings: RosterIssue[] = [];
  const into =
    (issues: RosterIssue[]): Report =>
    ({ row }, field, message) => {
      const column = columns.find((read) => read.field === field)?.column ?? null;
      issues.push({ row, column, message });
    };
  return { errors, warnings, refuse: into(errors), warn: into(warnings) };
}
