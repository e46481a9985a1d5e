import type { ReactNode } from 'react';
import { formatCount } from '../messages/common.ts';
import classes from './table.module.css';

export interface Column<Row> {
  header: string;
  /** A control that is shown in place of the header's text. */
  headerControl?: ReactNode;
  /** Draws the cell. A number is shown with commas. */
  cell: (row: Row) => ReactNode;
  /** `name` heads its row and wraps, `text` wraps, `number` is right-aligned, `actions` holds buttons. */
  kind?: 'name' | 'text' | 'number' | 'actions';
  isHidden?: boolean;
}

export interface TableProps<Row> {
  /** The table's name, for screen readers. */
  label: string;
  columns: Column<Row>[];
  rowKey: (row: Row) => string;
}

function Cell<Row>({ column: { cell, kind }, row }: { column: Column<Row>; row: Row }): ReactNode {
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
    <td data-kind={kind}>
      {kind === 'actions' ? <div className={classes.actions}>{content}</div> : content}
    </td>
  );
}

export function DataTable<Row>({
  label,
  columns,
  rows,
  rowKey,
}: TableProps<Row> & { rows: Row[] }): ReactNode {
  const shown = columns.filter((column) => !column.isHidden);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table
    <section className={classes.scroller} aria-label={label} tabIndex={0}>
      <table className={classes.table} aria-label={label}>
        <thead>
          <tr>
            {shown.map(({ header, headerControl, kind }) => (
              <th key={header} scope="col" data-kind={kind}>
                {headerControl ?? header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={rowKey(row)}>
              {shown.map((column) => (
                <Cell key={column.header} column={column} row={row} />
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
