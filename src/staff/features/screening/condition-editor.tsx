import { Checkbox, Group, Input, Stack, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { type ChangeEvent, type ReactNode, useState } from 'react';
import type { CandidateColumn } from '../../../contract/screening.ts';
import { foldWidth } from '../../../domain/japanese/text.ts';
import {
  blankLabel,
  type CellValue,
  type Condition,
  valueText,
} from '../../../domain/screening/conditions.ts';
import { parseDate } from '../../../domain/time/plain-date.ts';
import { toNumber } from '../../ui/form/typed-values.ts';
import { common } from '../../ui/messages/common.ts';
import { filters as texts } from './messages.ts';

// A search for people is written to the audit log, so typing applies after a pause.
const typingPause = { delay: 600, flushOnUnmount: true };

interface Props {
  column: CandidateColumn;
  /** The column's conditions when the editor opened. */
  conditions: Condition[];
  onChange: (conditions: Condition[]) => void;
}

const isComposing = ({ nativeEvent }: ChangeEvent): boolean =>
  nativeEvent instanceof InputEvent && nativeEvent.isComposing;

/** Every seat has a value in these columns. */
const neverBlank = ['test', 'loginId', 'status', 'verdict', 'gender', 'flags'];

function ChoiceEditor({ column, conditions, onChange }: Props): ReactNode {
  const [ticked, setTicked] = useState(conditions.flatMap(({ value }) => value));
  const blank = neverBlank.includes(column.key) ? [] : [{ value: null, label: blankLabel }];
  const choices: { value: CellValue; label: string }[] = [...(column.choices ?? []), ...blank];

  // A value that is no longer a choice leaves the condition with the first change.
  function toggle(toggled: CellValue): void {
    const values = choices.map(({ value }) => value);
    const chosen = values.filter((value) => ticked.includes(value) !== (value === toggled));
    setTicked(chosen);
    onChange(chosen.length > 0 ? [{ on: column.key, op: 'in', value: chosen }] : []);
  }

  return choices.map(({ value, label }) => (
    <Checkbox
      key={JSON.stringify(value)}
      label={label}
      checked={ticked.includes(value)}
      onChange={() => toggle(value)}
    />
  ));
}

function TextEditor({ column, conditions, onChange }: Props): ReactNode {
  const [typed, setTyped] = useState(String(conditions.find(({ op }) => op === 'contains')?.value ?? ''));
  const apply = useDebouncedCallback((text: string) => {
    onChange(text.trim() === '' ? [] : [{ on: column.key, op: 'contains', value: text.trim() }]);
  }, typingPause);

  function type(event: ChangeEvent<HTMLInputElement>): void {
    setTyped(event.currentTarget.value);
    if (isComposing(event)) apply.cancel();
    else apply(event.currentTarget.value);
  }

  return (
    <TextInput
      label={texts.contains}
      value={typed}
      maxLength={100}
      autoComplete="off"
      onChange={type}
      onCompositionEnd={(event) => apply(event.currentTarget.value)}
      onBlur={() => apply.flush()}
    />
  );
}

const ends = ['gte', 'lte'] as const;
type TypedRange = Record<(typeof ends)[number], string>;

/** Reads one end of a range. A blank gives undefined, and text that is no date or number gives null. */
function readEnd({ type }: CandidateColumn, typed: string): CellValue | undefined {
  if (typed.trim() === '') return undefined;
  if (type === 'date') return parseDate(foldWidth(typed));
  const number = toNumber(typed);
  return Number.isFinite(number) ? number : null;
}

function readRange(
  column: CandidateColumn,
  typed: TypedRange,
): { conditions: Condition[] } | { error: string } {
  const [low, high] = ends.map((op) => readEnd(column, typed[op]));
  if (low === null || high === null) {
    return { error: column.type === 'date' ? common.badFilterDate : texts.badNumber };
  }
  if (low !== undefined && high !== undefined && low > high) return { error: texts.reversed };
  const values = { gte: low, lte: high };
  const conditions = ends.flatMap((op) => {
    const value = values[op];
    return value === undefined ? [] : [{ on: column.key, op, value }];
  });
  return { conditions };
}

function rangeHint({ type, score }: CandidateColumn): string | undefined {
  if (score) return texts.range(score.axis.min, score.axis.max);
  return type === 'date' ? texts.dateHint : undefined;
}

function RangeEditor({ column, conditions, onChange }: Props): ReactNode {
  function shownEnd(end: keyof TypedRange): string {
    const [value = null] = conditions
      .filter(({ op }) => op === end || op === 'eq')
      .flatMap((each) => each.value);
    return value === null ? '' : valueText(column, value);
  }
  const [typed, setTyped] = useState<TypedRange>({ gte: shownEnd('gte'), lte: shownEnd('lte') });
  const [error, setError] = useState<string>();
  const isDate = column.type === 'date';
  const hint = rangeHint(column);

  const apply = useDebouncedCallback((range: TypedRange) => {
    const reading = readRange(column, range);
    setError('error' in reading ? reading.error : undefined);
    if ('conditions' in reading) onChange(reading.conditions);
  }, typingPause);

  function type(end: keyof TypedRange, event: ChangeEvent<HTMLInputElement>): void {
    const range = { ...typed, [end]: event.currentTarget.value };
    setTyped(range);
    if (isComposing(event)) apply.cancel();
    else apply(range);
  }

  return (
    <>
      {hint && <Input.Description size="md">{hint}</Input.Description>}
      <Group grow gap="xs">
        {ends.map((end) => (
          <TextInput
            key={end}
            label={texts.bounds[isDate ? 'date' : 'number'][end]}
            value={typed[end]}
            inputMode={isDate ? undefined : 'decimal'}
            autoComplete="off"
            error={error !== undefined}
            onChange={(event) => type(end, event)}
            onCompositionEnd={(event) => apply({ ...typed, [end]: event.currentTarget.value })}
            onBlur={() => apply.flush()}
          />
        ))}
      </Group>
      {error && (
        <Input.Error role="alert" size="md">
          {error}
        </Input.Error>
      )}
    </>
  );
}

/** Sets the conditions on one column, in the way that suits its type. Each change applies as it is made. */
export function ConditionEditor(props: Props): ReactNode {
  const { column, conditions, onChange } = props;
  const [isBlankOnly, setBlankOnly] = useState(
    conditions.some(({ op, value }) => op === 'eq' && value === null),
  );

  function toggleBlankOnly(): void {
    setBlankOnly(!isBlankOnly);
    onChange(isBlankOnly ? [] : [{ on: column.key, op: 'eq', value: null }]);
  }

  const TypedEditor = column.type === 'text' ? TextEditor : RangeEditor;
  return (
    <Stack gap="sm">
      {column.type === 'choice' ? (
        <ChoiceEditor {...props} />
      ) : (
        <>
          {!isBlankOnly && <TypedEditor {...props} />}
          {!neverBlank.includes(column.key) && (
            <Checkbox label={texts.blankOnly} checked={isBlankOnly} onChange={toggleBlankOnly} />
          )}
        </>
      )}
    </Stack>
  );
}
