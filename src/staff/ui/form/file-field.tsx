import { Input } from '@mantine/core';
import { IconUpload } from '@tabler/icons-react';
import { type ChangeEvent, type ReactNode, type Ref, useId } from 'react';
import { common, fileField } from '../messages/common.ts';
import classes from './file-field.module.css';
import formClasses from './form.module.css';

interface Props {
  label: string;
  /** Names the formats and the limit. */
  hint: string;
  /** Narrows the browser's chooser. The server judges the content. */
  accept?: string;
  optional?: boolean;
  value: File | null;
  error: string | undefined;
  onChange: (file: File) => void;
  ref?: Ref<HTMLInputElement>;
}

/** A field for one file, which is chosen or dropped. `useUpload` supplies its state. */
export function FileField({ label, hint, optional, value, error, onChange, ...input }: Props): ReactNode {
  const id = useId();

  function choose({ currentTarget }: ChangeEvent<HTMLInputElement>): void {
    const file = currentTarget.files?.[0];
    if (file) onChange(file);
    // Clears the input, so that choosing the same file again after mending it counts as a change.
    currentTarget.value = '';
  }

  return (
    <Input.Wrapper
      id={id}
      size="md"
      label={label}
      labelProps={{
        className: formClasses.label,
        'data-need': optional ? common.optional : common.required,
        'data-optional': optional,
      }}
      description={hint}
      error={error}
      errorProps={{ role: 'alert' }}
    >
      <div className={classes.zone}>
        <input
          {...input}
          id={id}
          type="file"
          title=""
          aria-invalid={Boolean(error)}
          aria-describedby={`${id}-chosen ${id}-description${error ? ` ${id}-error` : ''}`}
          onChange={choose}
        />
        <span className={classes.button} aria-hidden>
          <IconUpload size={18} />
          {fileField.choose}
        </span>
        <span id={`${id}-chosen`} aria-live="polite" className={value ? classes.chosen : formClasses.hint}>
          {value ? fileField.chosen(value) : fileField.orDrop}
        </span>
      </div>
    </Input.Wrapper>
  );
}
