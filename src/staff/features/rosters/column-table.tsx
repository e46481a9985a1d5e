import { Button, Group, NativeSelect, Stack, Text, Title } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Field } from '../../../domain/fields/field.ts';
import {
  type AnyRole,
  columnRoles,
  type FileColumn,
  fieldRole,
  roleLabel,
} from '../../../domain/rosters/columns.ts';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { DataTable } from '../../ui/table/data-table.tsx';
import { rosters } from './messages.ts';
import classes from './rosters.module.css';

interface Props {
  columns: FileColumn[];
  fields: Field[];
  /** Whether 番号 can be chosen. An import that adds people takes the next blank seats, and reads no 番号. */
  readsNumbers: boolean;
  /** The names of the unread columns that are ticked to become fields. */
  toKeep: string[];
  onChoose: (letter: string, role: AnyRole | 'none') => void;
}

/** Unread columns past this many are shown on request, because a hiring system's export has hundreds. */
const alwaysShown = 15;

const nameOf = ({ letter, heading }: FileColumn): string => rosters.columnName(letter, heading);

function Question({
  column,
  fields,
  onChoose,
}: { column: FileColumn } & Pick<Props, 'fields' | 'onChoose'>): ReactNode {
  const { letter, samples, suggestedRole } = column;
  if (!suggestedRole) return null;
  const label = roleLabel(suggestedRole, fields);
  return (
    <Notice tone="warning" title={rosters.question(nameOf(column), label)}>
      <div>{rosters.questionHint(samples)}</div>
      <Group gap="xs" mt="sm">
        <Button variant="default" onClick={() => onChoose(letter, suggestedRole)}>
          {rosters.readAs(label)}
        </Button>
        <Button variant="default" onClick={() => onChoose(letter, 'none')}>
          {rosters.notRead}
        </Button>
      </Group>
    </Notice>
  );
}

/** Asks about unread columns, then lets the user see and change what each of the file's columns is read as. */
export function ColumnTable({ columns, fields, readsNumbers, toKeep, onChoose }: Props): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  if (columns.length === 0) return null;
  const shown = columns.filter(
    ({ role, suggestedRole }, index) => showsAll || index < alwaysShown || role || suggestedRole,
  );
  const roles = [
    ...columnRoles.filter((role) => readsNumbers || role !== 'number'),
    ...fields.map(({ key }) => fieldRole(key)),
  ];
  const options = roles.map((role) => ({ value: role, label: roleLabel(role, fields) }));
  const unreadLabel = ({ proposedField }: FileColumn): string =>
    proposedField && toKeep.includes(proposedField.name) ? rosters.offer.awaitsKeeping : rosters.notRead;

  const select = (column: FileColumn): ReactNode => (
    <NativeSelect
      size="sm"
      className={classes.role}
      data-unread={column.role === null || undefined}
      aria-label={rosters.roleOf(nameOf(column))}
      data={[{ value: 'none', label: unreadLabel(column) }, ...options]}
      value={column.role ?? 'none'}
      onChange={(event) => onChoose(column.letter, event.currentTarget.value as AnyRole | 'none')}
    />
  );

  return (
    <>
      {columns.map((column) => (
        <Question key={column.letter} column={column} fields={fields} onChoose={onChoose} />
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
