import { NativeSelect, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { type ChangeEvent, type KeyboardEvent, type ReactNode, useId, useRef, useState } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';
import { formatDate } from '../../../domain/time/tokyo.ts';
import { useAddressChange } from '../address.ts';
import classes from './filter-bar.module.css';
import { type Filter, readFilter } from './filters.ts';

// A search for people is written to the audit log, so the pause is longer than that between two keys.
const typingPauseMs = 600;

interface Props {
  filter: Filter;
  /** The filter's value in the address. */
  value: string;
  isFaulty: boolean;
  onFaultChange: (isFaulty: boolean) => void;
}

/** One filter. A choice applies at once, and a text after a pause in typing, on Enter or on leaving the field. */
export function FilterControl({ filter, value, isFaulty, onFaultChange }: Props): ReactNode {
  const { name, label, kind, choices, initial = '' } = filter;
  const changeAddress = useAddressChange();
  const applied = kind === 'date' ? formatDate(value) : value;
  const [typed, setTyped] = useState(applied);

  // The field follows the address, as on going back, but not its own changes: more may have been typed since.
  const id = useId();
  const { state } = useLocation();
  const isOwnChange = useNavigationType() !== NavigationType.Pop && state?.changedBy === id;
  const [followed, setFollowed] = useState(applied);
  if (followed !== applied) {
    setFollowed(applied);
    if (!isOwnChange) setTyped(applied);
  }

  // All changes during one stay in the field make one entry in the history.
  const hasEntry = useRef(false);

  function apply(text: string): void {
    const wanted = readFilter(filter, text);
    if (wanted === null) return;
    onFaultChange(false);
    if (wanted === (new URLSearchParams(location.search).get(name) ?? initial)) return;

    const options = { replace: hasEntry.current && isOwnChange, state: { changedBy: id } };
    changeAddress({ [name]: wanted === initial ? null : wanted }, options);
    hasEntry.current = true;
  }
  const applyAfterPause = useDebouncedCallback(apply, typingPauseMs);

  function finish(): void {
    applyAfterPause.cancel();
    if (readFilter(filter, typed) === null) onFaultChange(true);
    else if (typed !== applied || isFaulty) apply(typed);
    hasEntry.current = false;
  }

  function choose({ currentTarget }: ChangeEvent<HTMLSelectElement>): void {
    setTyped(currentTarget.value);
    apply(currentTarget.value);
  }

  function type({ currentTarget, nativeEvent }: ChangeEvent<HTMLInputElement>): void {
    setTyped(currentTarget.value);
    if (nativeEvent instanceof InputEvent && nativeEvent.isComposing) applyAfterPause.cancel();
    else applyAfterPause(currentTarget.value);
  }

  function finishOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    finish();
  }

  const control = { className: classes.control, label, value: typed, onBlur: finish };
  if (choices) return <NativeSelect {...control} data={choices} onChange={choose} />;
  return (
    <TextInput
      {...control}
      data-kind={kind ?? 'text'}
      leftSection={!kind && <IconSearch size={16} aria-hidden />}
      leftSectionPointerEvents="none"
      maxLength={100}
      autoComplete="off"
      enterKeyHint="search"
      error={isFaulty}
      onChange={type}
      onCompositionEnd={(event) => applyAfterPause(event.currentTarget.value)}
      onKeyDown={finishOnEnter}
    />
  );
}
