import { Button, Group } from '@mantine/core';
import { IconChartHistogram, IconFiles } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { viewCalls } from '../../../../contract/saved-views.ts';
import { type CandidateColumn, screeningCalls } from '../../../../contract/screening.ts';
import { withUnit } from '../../../../domain/screening/conditions.ts';
import { type Action, MenuButton } from '../../../ui/actions.tsx';
import { useAddressChange } from '../../../ui/address.ts';
import { send } from '../../../ui/api/send.ts';
import { useCan } from '../../../ui/api/session.ts';
import { useCall, useRecord } from '../../../ui/api/use-call.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { FilterControl } from '../../../ui/table/filter-control.tsx';
import { useFilters } from '../../../ui/table/filters.ts';
import { examineeList } from '../../examinees/messages.ts';
import { FilteredPdfDialog } from '../../examinees/pages/filtered-pdf-dialog.tsx';
import { SelectMatchingButton, useSelection } from '../../examinees/selection.tsx';
import { useTableExports } from '../../exports/export-actions.tsx';
import { ColumnChooser } from '../column-chooser.tsx';
import { likelyMeasure, takesCutoff } from '../cutoff-plan.ts';
import { FilterChips } from '../filter-chips.tsx';
import { cutoff, screening as texts } from '../messages.ts';
import classes from '../results.module.css';
import { SavedViews } from '../saved-views.tsx';
import { layoutOf } from '../table-view.ts';
import { useTableView, type ViewControl } from '../use-table-view.ts';
import { checkView } from '../view-check.tsx';
import { type CandidateSearch, CandidateTable, useCandidates } from './candidate-table.tsx';
import { CutoffView } from './cutoff-view.tsx';

const searchFilter = { name: 'search', label: texts.search } as const;

interface MatchingProps {
  customerId: string;
  search: CandidateSearch;
  onClose: () => void;
}

function MatchingPdfDialog({ search, ...props }: MatchingProps): ReactNode {
  const query = useRecord(screeningCalls.listCandidateIds, {
    params: { id: props.customerId },
    body: search,
  });
  return <FilteredPdfDialog {...props} query={query} peopleIn={({ tests }) => tests} />;
}

interface TableProps {
  customerId: string;
  catalogue: CandidateColumn[];
  control: ViewControl;
  lead: ReactNode;
}

function ResultsTable({ customerId, catalogue, control, lead }: TableProps): ReactNode {
  const can = useCan();
  const changeAddress = useAddressChange();
  const selection = useSelection();
  const { view, change, setConditions } = control;
  const word = useFilters([searchFilter]).search;
  const layout = layoutOf(view, catalogue);
  const { isBlocked, notice } = checkView(control, catalogue, {
    compared: [layout.sort],
    shown: layout.columns,
  });

  const params = { id: customerId };
  const search = { ...view, ...layout, search: word };
  const list = useCandidates(customerId, search, !isBlocked);
  const exports = useTableExports({ params, body: search }, texts.outputOfFiltered);
  const total = isBlocked ? 0 : (list.query.data?.total ?? 0);
  const measure = likelyMeasure(search, catalogue);
  const pdfs: Action = {
    label: examineeList.pdfs,
    icon: IconFiles,
    group: texts.pdfsOfFiltered,
    dialog: (close) => <MatchingPdfDialog customerId={customerId} search={search} onClose={close} />,
    isHidden: !can('reports.export'),
  };

  return (
    <>
      <div className={classes.toolbar}>
        <div>
          {lead}
          {can(viewCalls.listViews.access) && (
            <SavedViews
              customerId={customerId}
              view={{
                ...search,
                where: view.where.map((each) =>
                  withUnit(
                    each,
                    catalogue.find(({ key }) => key === each.on),
                  ),
                ),
                columns: view.columns && layout.columns,
              }}
            />
          )}
        </div>
        <div>
          <ColumnChooser
            catalogue={catalogue}
            shown={layout.columns}
            isDefault={view.columns === undefined}
            onChange={(columns) => change({ columns })}
          />
          {can('results.export') && !isBlocked && (
            <MenuButton
              label={examineeList.outputMenu}
              loading={exports.isBusy}
              actions={[...exports.actions, pdfs]}
            />
          )}
          {can('examinees.decide') && measure && (
            <Button
              leftSection={<IconChartHistogram size={18} aria-hidden />}
              onClick={() => changeAddress({ cutoff: measure })}
            >
              {cutoff.open}
            </Button>
          )}
        </div>
      </div>
      <div className={classes.filters}>
        <search className={classes.search}>
          <FilterControl filter={searchFilter} value={word} isFaulty={false} onFaultChange={() => {}} />
        </search>
        <FilterChips catalogue={catalogue} where={view.where} onChange={setConditions} />
        {can(screeningCalls.listCandidateIds.access) && total > 0 && (
          <SelectMatchingButton
            selection={selection}
            total={total}
            read={() => send(screeningCalls.listCandidateIds, { params, body: search })}
          />
        )}
      </div>
      {notice}
      {!isBlocked && (
        <CandidateTable
          customerId={customerId}
          catalogue={catalogue}
          search={search}
          list={list}
          selection={selection}
          onSort={(sort, order) => change({ sort, order })}
        />
      )}
    </>
  );
}

interface Props {
  customerId: string;
  testIds: string[];
  /** Whether the user chooses the tests, which are then part of the address. */
  isPooling?: boolean;
  /** The first control of the toolbar: the switch of a test's views, or the choice of tests. */
  lead: ReactNode;
}

/** The results of the people of one test or several: as a table, or with `cutoff` in the address as a cut-off. */
export function ResultsView({ customerId, testIds, isPooling = false, lead }: Props): ReactNode {
  const can = useCan();
  const [address] = useSearchParams();
  const control = useTableView(testIds, isPooling);
  const query = useCall(screeningCalls.listCandidateColumns, {
    params: { id: customerId },
    query: { testIds: testIds.join() },
  });

  function show({ items: catalogue }: { items: CandidateColumn[] }): ReactNode {
    const measure = catalogue.filter(takesCutoff).find(({ key }) => key === address.get('cutoff'));
    const props = { customerId, catalogue, control };
    if (measure && can('examinees.decide')) return <CutoffView {...props} measure={measure} />;
    // The key drops the ticks of tests that have left the table.
    return <ResultsTable key={testIds.join()} {...props} lead={lead} />;
  }

  return (
    <>
      {!query.data && <Group>{lead}</Group>}
      <Loaded query={query}>{show}</Loaded>
    </>
  );
}
