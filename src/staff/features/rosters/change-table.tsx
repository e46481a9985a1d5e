import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { RosterChange } from '../../../contract/rosters.ts';
import { type Gender, genderLabels, type Verdict, verdictLabels } from '../../../domain/examinees/person.ts';
import { type Field, formatFieldValue } from '../../../domain/fields/field.ts';
import { fieldOfRole, roleLabel, roleLabels } from '../../../domain/rosters/columns.ts';
import { isWritten, type RosterAction } from '../../../domain/rosters/plan.ts';
import { formatDate } from '../../../domain/time/tokyo.ts';
import { common } from '../../ui/messages/common.ts';
import { LongTable } from '../../ui/table/long-table.tsx';
import { Tag, type Tone } from '../../ui/tag.tsx';
import { rosters } from './messages.ts';
import classes from './rosters.module.css';

type FieldChange = RosterChange['fields'][number];

const tones: Partial<Record<RosterAction, Tone>> = {
  add: 'success',
  update: 'info',
  rename: 'warning',
  replace: 'error',
};

function show(field: FieldChange['field'], value: FieldChange['to'], customerFields: Field[]): string {
  if (value === null) return field === 'loginId' ? rosters.redrawn : rosters.cleared;
  const own = fieldOfRole(field, customerFields);
  if (own) return formatFieldValue(own, value);
  if (field === 'gender') return genderLabels[value as Gender];
  if (field === 'verdict') return verdictLabels[value as Verdict];
  return field === 'birthDate' ? formatDate(String(value)) : String(value);
}

function Fields({ change, customerFields }: { change: RosterChange; customerFields: Field[] }): ReactNode {
  const { action, fields, revokesLink, opensToId, stakes } = change;
  const showsEarlier = (field: FieldChange['field'], from: FieldChange['from']): boolean =>
    from !== null &&
    !(from === 0 && (field === 'gender' || field === 'verdict')) &&
    (action !== 'add' || stakes.length > 0);
  return (
    <ul className={classes.fields}>
      {fields.map(({ field, from, to }) => (
        <li key={field}>
          <span className={classes.label}>{roleLabel(field, customerFields)}</span>
          {showsEarlier(field, from) && `${show(field, from, customerFields)} → `}
          {show(field, to, customerFields)}
        </li>
      ))}
      {revokesLink && <li>{rosters.linkRevoked}</li>}
      {opensToId && <li>{rosters.opensToId}</li>}
    </ul>
  );
}

function Action({ action, stakes }: RosterChange): ReactNode {
  return (
    <>
      <Tag tone={tones[action]}>{rosters.actions[action]}</Tag>
      {stakes.length > 0 && (
        <Text size="sm">{rosters.has(stakes.map((stake) => rosters.stakes[stake]))}</Text>
      )}
    </>
  );
}

interface Props {
  title: string;
  changes: RosterChange[];
  fields: Field[];
}

export function ChangeTable({ title, changes, fields }: Props): ReactNode {
  return (
    <LongTable
      title={title}
      rows={changes}
      columns={[
        { header: rosters.row, kind: 'number', cell: (change) => change.row },
        { header: roleLabels.number, kind: 'number', cell: (change) => change.number },
        { header: roleLabels.name, kind: 'name', cell: (change) => change.name ?? common.blank },
        { header: rosters.action, cell: (change) => <Action {...change} /> },
        {
          header: rosters.fields,
          kind: 'text',
          isHidden: !changes.some(isWritten),
          cell: (change) => <Fields change={change} customerFields={fields} />,
        },
      ]}
    />
  );
}
