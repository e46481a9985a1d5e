import type { ComponentProps, ReactNode } from 'react';
import { PagedTable } from '../../ui/table/paged-table.tsx';
import classes from './list.module.css';

interface Props<Row extends { id: string }> extends ComponentProps<typeof PagedTable<Row>> {
  /** Keeps the rows' buttons in view while the table scrolls sideways. */
  keepsActions?: boolean;
}

/** A table of people. It has many columns, so they stand closer together than in other lists. */
export function PeopleTable<Row extends { id: string }>({ keepsActions, ...table }: Props<Row>): ReactNode {
  return (
    <div className={classes.people} data-keeps-actions={keepsActions || undefined}>
      <PagedTable isStacked={false} {...table} />
    </div>
  );
}
