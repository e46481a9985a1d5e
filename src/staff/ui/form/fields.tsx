import { Checkbox, NativeSelect, PasswordInput, Textarea, TextInput } from '@mantine/core';
import type { ChangeEvent, ComponentProps, ReactNode } from 'react';
import { foldWidth, withoutInvisibles } from '../../../domain/japanese/text.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { common } from '../messages/common.ts';
import classes from './form.module.css';
import { toInstant } from './typed-values.ts';
import type { Binding } from './use-call-form.ts';

const widths = { short: '9rem', medium: 'var(--field-medium)', long: '30rem', full: '100%' };

interface FieldProps extends Binding<string> {
  label: string;
  hint?: ReactNode;
  /** Fields are required unless they say otherwise. */
  optional?: boolean;
  width?: keyof typeof widths;
}

type TextProps = FieldProps &
  Pick<ComponentProps<'input'>, 'autoComplete' | 'inputMode' | 'placeholder' | 'readOnly'>;

/** Turns a field's props into those of any Mantine input: label, 必須 or 任意, hint, input, error. */
function inputProps<Props extends FieldProps>({ hint, optional, width = 'long', onChange, ...rest }: Props) {
  return {
    autoComplete: 'off',
    ...rest,
    description: hint,
    'aria-required': !optional,
    labelProps: {
      className: classes.label,
      'data-need': optional ? common.optional : common.required,
      'data-optional': optional,
    },
    errorProps: { role: 'alert' },
    styles: { wrapper: { maxWidth: widths[width] } },
    onChange: (event: ChangeEvent<{ value: string }>) =>
      onChange(withoutInvisibles(event.currentTarget.value)),
  };
}

export function TextField(props: TextProps): ReactNode {
  return <TextInput {...inputProps(props)} />;
}

export function LongTextField({ rows = 8, ...props }: FieldProps & { rows?: number }): ReactNode {
  return <Textarea {...inputProps({ width: 'full', ...props })} rows={rows} resize="vertical" />;
}

/** A text field that tidies its text on blur, never while an IME may be composing it. */
function TidiedField({ tidy, ...props }: TextProps & { tidy: (typed: string) => string }): ReactNode {
  function onBlur(): void {
    const tidied = tidy(props.value);
    if (tidied !== props.value) props.onChange(tidied);
    props.onBlur();
  }
  return <TextInput {...inputProps(props)} onBlur={onBlur} autoCapitalize="none" spellCheck={false} />;
}

/** A field for IDs, mail addresses and codes. It turns full-width characters into their plain forms. */
export function CodeField(props: TextProps): ReactNode {
  return <TidiedField width="medium" tidy={foldWidth} {...props} />;
}

/** A field for a number. Its value is text, which `toNumber` reads. */
export function NumberField(props: TextProps): ReactNode {
  return <TidiedField width="short" inputMode="numeric" tidy={foldWidth} {...props} />;
}

function tidyDateTime(typed: string): string {
  const instant = toInstant(typed);
  return instant ? formatDateTime(instant) : typed;
}

/** A field for a date and time. Its value is text, which `toInstant` reads. */
export function DateTimeField(props: TextProps): ReactNode {
  return <TidiedField width="medium" hint={common.dateTimeHint} tidy={tidyDateTime} {...props} />;
}

export function PasswordField(props: TextProps): ReactNode {
  return (
    <PasswordInput
      {...inputProps({ width: 'medium', autoComplete: 'new-password', ...props })}
      rightSectionWidth="var(--target)"
      visibilityToggleButtonProps={{
        'aria-label': common.showTyped,
        tabIndex: 0,
        miw: 'var(--target)',
        mih: 'var(--target)',
        variant: 'transparent',
      }}
    />
  );
}

export function SelectField(props: FieldProps & { data: { value: string; label: string }[] }): ReactNode {
  return <NativeSelect {...inputProps(props)} />;
}

interface CheckboxProps extends Binding<boolean> {
  label: string;
  hint?: string;
}

export function CheckboxField({ value, hint, onChange, ...rest }: CheckboxProps): ReactNode {
  return (
    <Checkbox
      {...rest}
      description={hint}
      checked={value}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
  );
}

/** Fields that belong together, side by side where there is room. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.row}>{children}</div>;
}
