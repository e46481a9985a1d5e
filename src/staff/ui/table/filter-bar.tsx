import { Button } from '@mantine/core';
import { IconFilter } from '@tabler/icons-react';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { useAddressChange } from '../address.ts';
import { common, filterBar } from '../messages/common.ts';
import { Notice } from '../notice.tsx';
import classes from './filter-bar.module.css';
import { FilterControl } from './filter-control.tsx';
import type { Filter } from './filters.ts';

interface Props {
  filters: Filter[];
  values: Record<string, string>;
  /** Adds 検索, which reads the rows again. Filters apply without it, so only the specification calls for one. */
  hasSearchButton?: boolean;
  /** The list's own buttons, at the bar's right end. */
  children?: ReactNode;
}

/** A list's filters, which apply as they are set. They are kept in the address, where `useFilters` reads them. */
export function FilterBar({ filters, values, hasSearchButton, children }: Props): ReactNode {
  const queryClient = useQueryClient();
  const changeAddress = useAddressChange();
  const bar = useRef<HTMLElement>(null);
  const [isUnfolded, setIsUnfolded] = useState(false);
  const [resetCount, setResetCount] = useState(0);

  // Each fault holds the value that was in force, so that it lapses when the address gives the field another.
  const [faults, setFaults] = useState<Record<string, string | null>>({});
  const valueIn = ({ name }: Filter): string => values[name] ?? '';
  const faulty = filters.filter((filter) => faults[filter.name] === valueIn(filter));
  const setCount = filters.filter((filter) => valueIn(filter) !== (filter.initial ?? '')).length;
  const hasMany = filters.length > 3;

  function setFault(filter: Filter, isFaulty: boolean): void {
    setFaults((others) => ({ ...others, [filter.name]: isFaulty ? valueIn(filter) : null }));
  }

  function reset(): void {
    changeAddress(Object.fromEntries(filters.map(({ name }) => [name, null])));
    setFaults({});
    setResetCount(resetCount + 1);
    // The reset button disappears, and would take the focus with it.
    bar.current?.focus();
  }

  return (
    <div className={classes.bar}>
      <search
        ref={bar}
        tabIndex={-1}
        className={classes.filters}
        data-many={hasMany || undefined}
        data-unfolded={isUnfolded || undefined}
      >
        {hasMany && (
          <Button
            variant="default"
            className={classes.unfold}
            leftSection={<IconFilter size={18} aria-hidden />}
            aria-expanded={isUnfolded}
            onClick={() => setIsUnfolded(!isUnfolded)}
          >
            {filterBar.more(setCount)}
          </Button>
        )}
        {filters.map((filter) => (
          <FilterControl
            key={`${filter.name} ${resetCount}`}
            filter={filter}
            value={valueIn(filter)}
            isFaulty={faulty.includes(filter)}
            onFaultChange={(isFaulty) => setFault(filter, isFaulty)}
          />
        ))}
        {hasSearchButton && (
          <Button variant="default" onClick={() => queryClient.invalidateQueries()}>
            {common.search}
          </Button>
        )}
        {setCount + faulty.length > 0 && (
          <Button variant="subtle" px="xs" onClick={reset}>
            {filterBar.reset}
          </Button>
        )}
      </search>
      {children && <div className={classes.buttons}>{children}</div>}
      {faulty.map(({ name, label, kind }) => (
        <Notice key={name} tone="error">
          {kind === 'year' ? filterBar.badYear : filterBar.badDate(label)}
        </Notice>
      ))}
    </div>
  );
}
