import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { genderLabels } from '../../../domain/examinees/person.ts';
import { measureKeys } from '../../../domain/scoring/measures.ts';
import { formatDate } from '../../../domain/time/tokyo.ts';
import { TextLink } from '../../ui/buttons.tsx';
import { common } from '../../ui/messages/common.ts';
import { NotedCell } from '../../ui/table/cells.tsx';
import type { Column } from '../../ui/table/data-table.tsx';
import { DeliveryTag, Tag, VerdictTag } from '../../ui/tag.tsx';
import { privacy } from '../privacy/messages.ts';
import { measureText, NameCell, PartCell } from './cells.tsx';
import classes from './list.module.css';
import { examinees, examineeList as texts } from './messages.ts';
import { examineePaths } from './paths.ts';
import type { TableRow } from './selection.tsx';
import type { Measure } from './use-list-view.ts';

type ListColumn = Column<TableRow>;

const profilePath = (customerId: string, { testId, id }: TableRow): string =>
  examineePaths.profile(customerId, testId, id);

export const numberColumn: ListColumn = {
  header: examinees.number,
  kind: 'number',
  sortKey: 'number',
  firstOrder: 'asc',
  cell: (row) => row.number,
};

/** An examinee's ID, which links to their page when there is no name to link from. */
function idOf(customerId: string, row: TableRow): ReactNode {
  const { loginId, name, isErased } = row;
  if (isErased || !loginId) return common.blank;
  return (
    <Text span inherit ff="monospace">
      {name ? loginId : <TextLink to={profilePath(customerId, row)}>{loginId}</TextLink>}
    </Text>
  );
}

export function idColumn(customerId: string): ListColumn {
  return {
    header: examinees.loginId,
    cell: (row) => (
      <div className={classes.part}>
        {idOf(customerId, row)}
        <div>{row.delivery && <DeliveryTag {...row.delivery} />}</div>
      </div>
    ),
  };
}

/** The name, which sorts by its reading. With `standsAlone`, the ID takes the place of a missing name. */
export function nameColumn(customerId: string, standsAlone = false): ListColumn {
  function cell(row: TableRow): ReactNode {
    if (row.isErased) return <Tag>{privacy.erased}</Tag>;
    if (standsAlone && !row.name) return idOf(customerId, row);
    return <NameCell examinee={row} profilePath={profilePath(customerId, row)} />;
  }
  return { header: examinees.name, kind: 'name', sortKey: 'kana', cell };
}

function BirthCell({ birthDate, age, gender }: TableRow): ReactNode {
  const note = [age !== null && examinees.age(age), gender !== 0 && genderLabels[gender]]
    .filter(Boolean)
    .join('・');
  if (birthDate === undefined) return note || common.blank;
  return <NotedCell note={note}>{birthDate ? formatDate(birthDate) : common.blank}</NotedCell>;
}

export function birthColumn(showsBirthDates: boolean): ListColumn {
  return {
    header: showsBirthDates ? examinees.birthDate : examinees.ageAndGender,
    cell: (row) => <BirthCell {...row} />,
  };
}

function measureColumn(measure: Measure): ListColumn {
  const { key, label, error } = measure;
  function cell(row: TableRow): ReactNode {
    const { value, levels } = measureText(row, key);
    const note = levels ?? (error && row.measures[key] && texts.error(error));
    return note ? <NotedCell note={note}>{value}</NotedCell> : value;
  }
  return {
    id: key,
    header: texts.measure(measure),
    headerControl: <span className={classes.measureHeading}>{label}</span>,
    sortKey: key,
    firstOrder: 'desc',
    cell,
  };
}

interface PartColumnOptions {
  customerId: string;
  measures: Measure[];
  sorted: Measure | undefined;
  /** A person's time is that of their last part, so only that part's heading sorts by it. */
  isLast: boolean;
}

/** A part's columns: its end time and flags, its two levels, and any other score that the address sorts by. */
export function partColumns(
  code: string,
  { customerId, measures, sorted, isLast }: PartColumnOptions,
): ListColumn[] {
  const levelKeys = [measureKeys.fit(code), measureKeys.stress(code)];
  const shown = measures.filter(
    (each) => each.code === code && (levelKeys.includes(each.key) || each === sorted),
  );
  const part: ListColumn = {
    header: code,
    sortKey: isLast ? 'testedAt' : undefined,
    firstOrder: 'desc',
    cell: (row) => <PartCell examinee={row} code={code} profilePath={profilePath(customerId, row)} />,
  };
  return [part, ...shown.map(measureColumn)];
}

export const verdictColumn: ListColumn = {
  header: examinees.verdict,
  cell: ({ verdict }) => <VerdictTag verdict={verdict} />,
};

function Memo({ text }: { text: string | null | undefined }): ReactNode {
  return (
    <div className={classes.memo} title={text ?? undefined}>
      {text ?? common.blank}
    </div>
  );
}

export const memoColumn: ListColumn = {
  header: texts.memos,
  cell: ({ memo1, memo2 }) => (
    <>
      <Memo text={memo1} />
      {memo2 && <Memo text={memo2} />}
    </>
  ),
};
