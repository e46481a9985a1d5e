import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Reply } from '../../../../contract/call.ts';
import { type CandidateColumn, type Pool, screeningCalls } from '../../../../contract/screening.ts';
import { jobFitCaution, rawScoresCaution } from '../../../../domain/scoring/job-measure.ts';
import { useCan } from '../../../ui/api/session.ts';
import { TextLink } from '../../../ui/buttons.tsx';
import { common } from '../../../ui/messages/common.ts';
import { EmptyState } from '../../../ui/notice.tsx';
import type { Column } from '../../../ui/table/data-table.tsx';
import { type PagedCall, usePagedCall } from '../../../ui/table/paged-table.tsx';
import { nameColumn, numberColumn } from '../../examinees/list-columns.tsx';
import { examinees } from '../../examinees/messages.ts';
import { PersonActions } from '../../examinees/pages/person-actions.tsx';
import { SelectionActions } from '../../examinees/pages/selection-actions.tsx';
import { PeopleTable } from '../../examinees/people-table.tsx';
import { type Selection, tickColumn } from '../../examinees/selection.tsx';
import { listPageSize, useTrail } from '../../examinees/trail.ts';
import { useTableExports } from '../../exports/export-actions.tsx';
import { weightPaths } from '../../weights/paths.ts';
import { candidateColumns } from '../candidate-columns.tsx';
import { screening as texts } from '../messages.ts';
import { isJob, type Layout, testNamesOf } from '../table-view.ts';

const call = screeningCalls.searchCandidates;

export type CandidateSearch = Pool & Layout & { search: string };
type CandidateList = PagedCall<Reply<typeof call>>;
type Row = Reply<typeof call>['items'][number];

/** Reads the page that the address names, and makes it the order that a person's page steps through. */
export function useCandidates(customerId: string, body: CandidateSearch, isEnabled = true): CandidateList {
  const request = { params: { id: customerId }, body };
  const list = usePagedCall(call, request, { pageSize: listPageSize, enabled: isEnabled });
  useTrail({ candidates: request }, list.page, list.query.isPlaceholderData ? undefined : list.query.data);
  return list;
}

interface Props {
  customerId: string;
  catalogue: CandidateColumn[];
  search: CandidateSearch;
  list: CandidateList;
  selection: Selection;
  onSort: (sort: string, order: Layout['order']) => void;
}

function JobInvitation({ customerId }: { customerId: string }): ReactNode {
  return (
    <Text size="sm" c="dimmed">
      {texts.noJobs}
      <TextLink to={weightPaths.addBySliders(customerId)}>{texts.addJob}</TextLink>
    </Text>
  );
}

function JobNote({ jobs }: { jobs: CandidateColumn[] }): ReactNode {
  if (jobs.length === 0) return null;
  return (
    <Text size="sm" c="dimmed">
      {jobs.length > 1 && texts.bestJobLegend}
      {jobFitCaution}
      {jobs.some(({ score }) => score?.axis.reference === null) && rawScoresCaution}
    </Text>
  );
}

/** The rows of the results view, with the actions on those that are ticked. */
export function CandidateTable({ customerId, catalogue, search, list, selection, onSort }: Props): ReactNode {
  const can = useCan();
  // The reply names its own columns, so the old rows keep theirs until the new ones arrive.
  const { items = [], columns: keys = [], asOf } = list.query.data ?? {};
  const shown = keys.flatMap((key) => catalogue.find((column) => column.key === key) ?? []);

  // Ticks stay across filters, so a file of the ticked rows is not filtered.
  const examineeIds = selection.tests.flatMap((test) => test.examineeIds);
  const body = { ...search, where: [], search: '', examineeIds };
  const exports = useTableExports({ params: { id: customerId }, body }, texts.outputOfChosen);

  const columns: Column<Row>[] = [
    { ...tickColumn(selection, items, asOf), isHidden: !can('examinees.edit') },
    nameColumn(customerId, true),
    ...candidateColumns(shown),
    numberColumn,
    {
      header: common.actions,
      kind: 'actions',
      cell: (row) => <PersonActions customerId={customerId} row={row} />,
    },
  ];

  return (
    <>
      <PeopleTable
        list={list}
        label={texts.table}
        columns={columns}
        sorting={{ sort: search.sort, order: search.order, onSort }}
        empty={<EmptyState title={examinees.noMatch}>{texts.noMatchNext}</EmptyState>}
      />
      <JobNote jobs={shown.filter(isJob)} />
      {can('weights.manage') && !catalogue.some(isJob) && <JobInvitation customerId={customerId} />}
      <SelectionActions
        customerId={customerId}
        selection={selection}
        testNames={testNamesOf(catalogue)}
        exports={can('results.export') ? exports : undefined}
      />
    </>
  );
}
