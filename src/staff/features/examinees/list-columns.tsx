import { Checkbox, type CheckboxProps, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ListedExaminee } from '../../../contract/examinees.ts';
import { genderLabels, verdictLabels } from '../../../domain/examinees/person.ts';
import { formatDate } from '../../../domain/time/tokyo.ts';
import { TextLink } from '../../ui/buttons.tsx';
import { common } from '../../ui/messages/common.ts';
import { NotedCell } from '../../ui/table/cells.tsx';
import type { Column } from '../../ui/table/data-table.tsx';
import { DeliveryTag, Tag } from '../../ui/tag.tsx';
import { privacy } from '../privacy/messages.ts';
import { measureText, NameCell, PartCell } from './cells.tsx';
import classes from './list.module.css';
import { examinees, examineeList as texts } from './messages.ts';
import type { Selection } from './selection.tsx';
import type { Measure } from './use-list-view.ts';

type ListColumn = Column<ListedExaminee>;
type ProfilePath = (examinee: ListedExaminee) => string;

function Tick(props: CheckboxProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: Checkbox is the control
    <label className={classes.tick}>
      <Checkbox {...props} />
    </label>
  );
}

export function selectColumn(
  { ids, set }: Selection,
  rows: ListedExaminee[],
  asOf: string | undefined,
): ListColumn {
  const pageIds = rows.filter((row) => !row.isErased).map((row) => row.id);
  const ticked = pageIds.filter((id) => ids.has(id)).length;
  return {
    header: texts.select,
    headerControl: (
      <Tick
        aria-label={texts.selectPage}
        checked={ticked > 0 && ticked === pageIds.length}
        indeterminate={ticked > 0 && ticked < pageIds.length}
        onChange={() => set(pageIds, ticked < pageIds.length, asOf)}
      />
    ),
    cell: ({ id, number, name, isErased }) =>
      !isErased && (
        <Tick
          aria-label={texts.selectOne(number, name)}
          checked={ids.has(id)}
          onChange={(event) => set([id], event.currentTarget.checked, asOf)}
        />
      ),
  };
}

function BirthCell({ birthDate, age, gender }: ListedExaminee): ReactNode {
  const note = [age !== null && examinees.age(age), gender !== 0 && genderLabels[gender]]
    .filter(Boolean)
    .join('・');
  if (birthDate === undefined) return note || common.blank;
  return <NotedCell note={note}>{birthDate ? formatDate(birthDate) : common.blank}</NotedCell>;
}

/** An examinee's ID, which links to their page when there is no name to link from. */
function IdCell({ examinee, profilePath }: { examinee: ListedExaminee; profilePath: string }): ReactNode {
  const { loginId, name, isErased } = examinee;
  if (isErased || !loginId) return common.blank;
  return <Text ff="monospace">{name ? loginId : <TextLink to={profilePath}>{loginId}</TextLink>}</Text>;
}

export function personColumns(profilePath: ProfilePath, showsBirthDates: boolean): ListColumn[] {
  return [
    { header: examinees.number, kind: 'number', cell: (row) => row.number },
    {
      header: examinees.loginId,
      cell: (row) => (
        <>
          <IdCell examinee={row} profilePath={profilePath(row)} />
          {row.delivery && <DeliveryTag {...row.delivery} />}
        </>
      ),
    },
    {
      header: examinees.name,
      kind: 'name',
      cell: (row) =>
        row.isErased ? (
          <Tag>{privacy.erased}</Tag>
        ) : (
          <NameCell examinee={row} profilePath={profilePath(row)} />
        ),
    },
    {
      header: showsBirthDates ? examinees.birthDate : examinees.ageAndGender,
      cell: (row) => <BirthCell {...row} />,
    },
  ];
}

/** A part's columns. The sorted score is shown beside its part, and so beside the response flags. */
export function partColumns(
  code: string,
  scores: { measures: Measure[]; sorted: Measure | undefined },
  profilePath: ProfilePath,
): ListColumn[] {
  const { measures, sorted } = scores;
  const part: ListColumn = {
    header: code,
    cell: (row) => <PartCell examinee={row} code={code} measures={measures} profilePath={profilePath(row)} />,
  };
  if (sorted?.code !== code) return [part];
  const score = (row: ListedExaminee): ReactNode => (
    <>
      <b>{measureText(row, sorted.key)}</b>
      {sorted.error && row.measures[sorted.key] && <Text size="xs">{texts.error(sorted.error)}</Text>}
    </>
  );
  return [{ header: texts.measure(sorted), kind: 'number', cell: score }, part];
}

export const verdictColumn: ListColumn = {
  header: examinees.verdict,
  cell: ({ verdict }) =>
    verdict === 0 ? (
      common.blank
    ) : (
      <Tag tone={verdict === 1 ? 'success' : 'neutral'}>{verdictLabels[verdict]}</Tag>
    ),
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
