import { Group, Input, TextInput } from '@mantine/core';
import { type ChangeEvent, type FocusEvent, type ReactNode, useId, useState } from 'react';
import { parsePostcode } from '../../../domain/japanese/address.ts';
import { foldWidth } from '../../../domain/japanese/text.ts';
import { common } from '../messages/common.ts';
import { companies } from '../messages/companies.ts';
import classes from './form.module.css';
import type { Binding } from './use-call-form.ts';

/** Spreads a whole postcode over both boxes, when it is typed or pasted into either. */
function spread(parts: string[]): string[] {
  return parts.map(parsePostcode).find(Boolean)?.split('-') ?? parts;
}

/** A postcode field: two boxes that hold one value, `nnn-nnnn`. */
export function PostcodeField({ value, error, onChange, onBlur }: Binding<string>): ReactNode {
  const id = useId();
  const [parts, setParts] = useState(value === '' ? ['', ''] : value.split('-'));

  function change(changed: string[]): void {
    setParts(changed);
    onChange(changed.join('').trim() === '' ? '' : changed.join('-'));
  }

  function type(index: number, { currentTarget, nativeEvent }: ChangeEvent<HTMLInputElement>): void {
    const typed = parts.with(index, currentTarget.value);
    const isComposing = nativeEvent instanceof InputEvent && nativeEvent.isComposing;
    change(isComposing ? typed : spread(typed));
  }

  function leave({ currentTarget, relatedTarget }: FocusEvent): void {
    change(spread(parts).map(foldWidth));
    // The postcode is validated only once the focus has left both boxes.
    if (!currentTarget.contains(relatedTarget)) onBlur();
  }

  const box = (index: number, width: string): ReactNode => (
    <TextInput
      w={width}
      inputMode="numeric"
      autoComplete="off"
      aria-label={companies.postcodeParts[index]}
      error={Boolean(error)}
      value={parts[index]}
      onChange={(event) => type(index, event)}
    />
  );

  return (
    <fieldset className={classes.parts} aria-describedby={`${id}-hint ${id}-error`} onBlur={leave}>
      <legend className={classes.label} data-need={common.optional} data-optional>
        {companies.postcode}
      </legend>
      <div id={`${id}-hint`} className={classes.hint}>
        {companies.postcodeHint}
      </div>
      <Group gap="xs">
        {box(0, '5rem')}
        <span aria-hidden>-</span>
        {box(1, '6rem')}
      </Group>
      {error && (
        <Input.Error id={`${id}-error`} role="alert" size="md">
          {error}
        </Input.Error>
      )}
    </fieldset>
  );
}
