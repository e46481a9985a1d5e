import { IconArrowDown, IconArrowsSort, IconArrowUp } from '@tabler/icons-react';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { common, formatCount } from '../messages/common.ts';
import { type Order, type Sorting, type SortValue, sortRows } from './sorting.ts';
import classes from './table.module.css';

export interface Column<Row> {
  header: string;
  /** Tells apart columns that have the same header. */
  id?: string;
  /** What is shown in place of the header's text. In a column that sorts, it must hold no control. */
  headerControl?: ReactNode;
  /** Draws the cell. A number is shown with commas. */
  cell: (row: Row) => ReactNode;
  /**
   * `name` heads its row, wraps, and stays in view as the table scrolls sideways. So does `tick`, a first column of
   * checkboxes. `text` wraps, `number` is right-aligned, and `actions` holds buttons.
   */
  kind?: 'tick' | 'name' | 'text' | 'number' | 'actions';
  isHidden?: boolean;
  /** Makes the heading sort by this key, through the table's `sorting`. */
  sortKey?: string;
  /** Makes the heading sort in the browser, in a table that holds all its rows and has no `sorting`. */
  sortValue?: (row: Row) => SortValue;
  /** The order after the first press. It is descending for numbers and otherwise ascending, unless given. */
  firstOrder?: Order;
}

export interface TableProps<Row> {
  /** The table's name, for screen readers. */
  label: string;
  columns: Column<Row>[];
  rowKey: (row: Row) => string;
  /** The order in which the server gave the rows. */
  sorting?: Sorting;
  /** On a phone, shows each row as a card of labelled values, so that nothing is off the screen's edge. */
  isStacked?: boolean;
}

const idOf = <Row,>({ id, header }: Column<Row>): string => id ?? header;

const orders = {
  asc: { state: 'ascending', opposite: 'desc', Icon: IconArrowUp },
  desc: { state: 'descending', opposite: 'asc', Icon: IconArrowDown },
} as const;

interface HeadingProps<Row> {
  column: Column<Row>;
  /** What the heading sorts by, if it sorts. */
  sortKey: string | undefined;
  sorting: Sorting;
}

function Heading<Row>({ column, sortKey: key, sorting }: HeadingProps<Row>): ReactNode {
  const { header, headerControl, kind, firstOrder = kind === 'number' ? 'desc' : 'asc' } = column;
  const current = key === sorting.sort ? orders[sorting.order] : undefined;
  const Icon = current?.Icon ?? IconArrowsSort;

  return (
    <th scope="col" data-kind={kind} aria-sort={current?.state}>
      {key === undefined ? (
        (headerControl ?? header)
      ) : (
        <button
          type="button"
          className={classes.sort}
          onClick={() => sorting.onSort(key, current?.opposite ?? firstOrder)}
        >
          {headerControl ?? header}
          <Icon size={14} aria-hidden />
        </button>
      )}
    </th>
  );
}

function Cell<Row>({ column: { header, cell, kind }, row }: { column: Column<Row>; row: Row }): ReactNode {
  const value = cell(row);
  const content = typeof value === 'number' ? formatCount(value) : value;

  if (kind === 'name') {
    return (
      <th scope="row" data-kind={kind}>
        {content}
      </th>
    );
  }
  return (
    <td data-kind={kind} data-label={header} data-blank={value === common.blank || undefined}>
      {kind === 'actions' ? <div className={classes.actions}>{content}</div> : content}
    </td>
  );
}

interface Props<Row> extends TableProps<Row> {
  rows: Row[];
  /** The table scrolls to its top when this changes. */
  viewKey?: string;
}

export function DataTable<Row>(props: Props<Row>): ReactNode {
  const { label, columns, rows, rowKey, sorting, isStacked, viewKey } = props;
  const shown = columns.filter((column) => !column.isHidden);

  const [own, setOwn] = useState<Omit<Sorting, 'onSort'>>({ sort: '', order: 'asc' });
  const ownSorting: Sorting = { ...own, onSort: (sort, order) => setOwn({ sort, order }) };
  const sortValue = shown.find((column) => idOf(column) === own.sort)?.sortValue;
  const sorted = sortValue ? sortRows(rows, sortValue, own.order) : rows;

  // The table is not remounted for a new view, because a pressed heading must keep the focus.
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => void scroller.current?.scrollTo({ top: 0 }), [viewKey, own]);

  return (
    <section
      ref={scroller}
      className={classes.scroller}
      data-stacked={isStacked || undefined}
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table
      tabIndex={0}
    >
      <table className={classes.table} aria-label={label}>
        <thead>
          <tr>
            {shown.map((column) => (
              <Heading
                key={idOf(column)}
                column={column}
                sortKey={sorting ? column.sortKey : column.sortValue && idOf(column)}
                sorting={sorting ?? ownSorting}
              />
            ))}
          </tr>
        </thead>
        <tbody>
          {sorted.map((row) => (
            <tr key={rowKey(row)}>
              {shown.map((column) => (
                <Cell key={idOf(column)} column={column} row={row} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function figureColumn<Row>(header: string, cell: Column<Row>['cell']): Column<Row> {
  return { header, cell, kind: 'number' };
}

/** A table of figures. Its rows are closer together, because they hold nothing to tap. */
export function FigureTable<Row>(props: TableProps<Row> & { rows: Row[] }): ReactNode {
  return (
    <div className={classes.figures}>
      <DataTable {...props} />
    </div>
  );
}
