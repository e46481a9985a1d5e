import { Button, Group, NativeSelect, TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useSearchParams } from 'react-router';
import { formatDate } from '../../../domain/time/tokyo.ts';
import { common, filterBar } from '../messages/common.ts';
import { Notice } from '../notice.tsx';
import { type Filter, readFilter } from './filters.ts';
import classes from './table.module.css';

type Typed = Record<string, string>;

const widths = { text: '12rem', date: '8.5rem', year: '5.5rem' };

interface ControlProps {
  filter: Filter;
  value: string;
  isFaulty: boolean;
  onChange: (event: { currentTarget: { value: string } }) => void;
}

function Control({ filter: { label, kind, choices }, isFaulty, ...input }: ControlProps): ReactNode {
  if (choices) return <NativeSelect {...input} label={label} data={choices} maw="100%" />;
  return (
    <TextInput
      {...input}
      label={label}
      w={widths[kind ?? 'text']}
      maxLength={100}
      autoComplete="off"
      error={isFaulty}
    />
  );
}

function asTyped(filters: Filter[], valueFor: (filter: Filter) => string | undefined): Typed {
  const entries = filters.map((filter) => {
    const value = valueFor(filter) ?? '';
    return [filter.name, filter.kind === 'date' ? formatDate(value) : value];
  });
  return Object.fromEntries(entries);
}

/** A list's search form. It keeps the applied filters in the address, where `useFilters` reads them. */
export function FilterBar({ filters, values }: { filters: Filter[]; values: Typed }): ReactNode {
  const queryClient = useQueryClient();
  const [search, setSearch] = useSearchParams();
  const applied = asTyped(filters, (filter) => values[filter.name]);
  const [typed, setTyped] = useState(applied);
  const [faulty, setFaulty] = useState<Filter[]>([]);

  // Going back in history changes the address. The form follows without remounting, which would lose the focus.
  const [followed, setFollowed] = useState(JSON.stringify(applied));
  if (followed !== JSON.stringify(applied)) {
    setFollowed(JSON.stringify(applied));
    setTyped(applied);
    setFaulty([]);
  }

  function apply(wanted: Typed): void {
    const changed = new URLSearchParams(location.search);
    changed.delete('page');
    const unreadable: Filter[] = [];
    for (const filter of filters) {
      const value = readFilter(filter, wanted[filter.name] ?? '');
      if (value === null) unreadable.push(filter);
      else if (value === (filter.initial ?? '')) changed.delete(filter.name);
      else changed.set(filter.name, value);
    }
    setFaulty(unreadable);
    if (unreadable.length > 0) return;

    // Repeating the same search refetches the rows.
    if (changed.toString() === search.toString()) void queryClient.invalidateQueries();
    else setSearch(changed, { preventScrollReset: true });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    apply(typed);
  }

  function reset(): void {
    const initial = asTyped(filters, (filter) => filter.initial);
    setTyped(initial);
    apply(initial);
  }

  return (
    <search className={classes.search}>
      <form noValidate onSubmit={submit} className={classes.filters}>
        {filters.map((filter) => (
          <Control
            key={filter.name}
            filter={filter}
            value={typed[filter.name] ?? ''}
            isFaulty={faulty.some(({ name }) => name === filter.name)}
            onChange={(event) => setTyped({ ...typed, [filter.name]: event.currentTarget.value })}
          />
        ))}
        <Group gap="xs">
          <Button type="submit" leftSection={<IconSearch size={18} aria-hidden />}>
            {common.search}
          </Button>
          {filters.length > 1 && (
            <Button variant="default" onClick={reset}>
              {filterBar.reset}
            </Button>
          )}
        </Group>
      </form>
      {faulty.map(({ name, label, kind }) => (
        <Notice key={name} tone="error">
          {kind === 'year' ? filterBar.badYear : filterBar.badDate(label)}
        </Notice>
      ))}
    </search>
  );
}
