import { Button, Group, NativeSelect, Stack, Text, Title } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import {
  type ColumnRole,
  columnRoles,
  type FileColumn,
  roleLabels,
} from '../../../domain/rosters/columns.ts';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { DataTable } from '../../ui/table/data-table.tsx';
import { rosters } from './messages.ts';
import classes from './rosters.module.css';

interface Props {
  columns: FileColumn[];
  /** Whether 番号 can be chosen. An import that adds people takes the next blank seats, and reads no 番号. */
  readsNumbers: boolean;
  onChoose: (letter: string, role: ColumnRole | 'none') => void;
}

/** Unread columns past this many are shown on request, because a hiring system's export has hundreds. */
const alwaysShown = 15;

const nameOf = ({ letter, heading }: FileColumn): string => rosters.columnName(letter, heading);

function Question({ column, onChoose }: { column: FileColumn } & Pick<Props, 'onChoose'>): ReactNode {
  const { letter, samples, suggestedRole } = column;
  if (!suggestedRole) return null;
  return (
    <Notice tone="warning" title={rosters.question(nameOf(column), roleLabels[suggestedRole])}>
      <div>{rosters.questionHint(samples)}</div>
      <Group gap="xs" mt="sm">
        <Button variant="default" onClick={() => onChoose(letter, suggestedRole)}>
          {rosters.readAs(roleLabels[suggestedRole])}
        </Button>
        <Button variant="default" onClick={() => onChoose(letter, 'none')}>
          {rosters.notRead}
        </Button>
      </Group>
    </Notice>
  );
}

/** Asks about unread columns, then lets the user see and change what each of the file's columns is read as. */
export function ColumnTable({ columns, readsNumbers, onChoose }: Props): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  if (columns.length === 0) return null;
  const shown = columns.filter(
    ({ role, suggestedRole }, index) => showsAll || index < alwaysShown || role || suggestedRole,
  );
  const roles = columnRoles.filter((role) => readsNumbers || role !== 'number');
  const options = [
    { value: 'none', label: rosters.notRead },
    ...roles.map((role) => ({ value: role, label: roleLabels[role] })),
  ];

  const select = (column: FileColumn): ReactNode => (
    <NativeSelect
      size="sm"
      className={classes.role}
      data-unread={column.role === null || undefined}
      aria-label={rosters.roleOf(nameOf(column))}
      data={options}
      value={column.role ?? 'none'}
      onChange={(event) => onChoose(column.letter, event.currentTarget.value as ColumnRole | 'none')}
    />
  );

  return (
    <>
      {columns.map((column) => (
        <Question key={column.letter} column={column} onChoose={onChoose} />
      ))}
      <Stack gap="xs">
        <Title order={3}>{rosters.columns}</Title>
        <Text size="sm" c="dimmed">
          {rosters.columnsHint}
        </Text>
        <DataTable
          label={rosters.columns}
          rows={shown}
          rowKey={({ letter }) => letter}
          columns={[
            { header: common.issue.column, kind: 'name', cell: nameOf },
            { header: rosters.role, cell: select },
            {
              header: rosters.samples,
              kind: 'text',
              cell: ({ samples }) => samples.join('、') || common.blank,
            },
          ]}
        />
        {shown.length < columns.length && (
          <Group>
            <Button variant="default" onClick={() => setShowsAll(true)}>
              {rosters.showAllColumns(columns.length - shown.length)}
            </Button>
          </Group>
        )}
      </Stack>
    </>
  );
}
