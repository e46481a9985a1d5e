import { type ComponentProps, type ReactNode, useId } from 'react';
import { languageOf } from '../messages/language-of.ts';
import { useMessages } from '../messages/messages.ts';
import styles from './form.module.css';
import { Hint } from './page.tsx';

type InputProps = ComponentProps<'input'>;

export type FieldBinding = Pick<InputProps, 'name' | 'value' | 'onChange' | 'onBlur' | 'ref'> & {
  error: string | null;
};

interface Labelled {
  label: string;
  hint: string;
  error: string | null;
  required?: boolean;
}

function RequiredBadge({ required }: { required: boolean }): ReactNode {
  const need = required ? 'required' : 'optional';
  return <span className={styles[need]}>{useMessages().field[need]}</span>;
}

function FieldError({ id, children }: { id: string; children: string | null }): ReactNode {
  return (
    <p id={id} className={styles.error} aria-live="polite">
      {children}
    </p>
  );
}

type ControlProps = Pick<InputProps, 'id' | 'className' | 'required' | 'aria-invalid' | 'aria-describedby'>;

function Field(props: Labelled & { control: (props: ControlProps) => ReactNode }): ReactNode {
  const { label, hint, error, required = true, control } = props;
  const id = useId();
  return (
    <div className={styles.field}>
      <div className={styles.caption}>
        <label htmlFor={id} lang={languageOf(label)}>
          {label}
        </label>
        <RequiredBadge required={required} />
      </div>
      <Hint id={`${id}-hint`}>{hint}</Hint>
      {control({
        id,
        className: styles.input,
        required,
        'aria-invalid': error !== null,
        'aria-describedby': `${id}-hint ${id}-error`,
      })}
      <FieldError id={`${id}-error`}>{error}</FieldError>
    </div>
  );
}

/** A single-line text field, required by default. */
export function TextField({ label, hint, error, required, ...input }: Labelled & InputProps): ReactNode {
  const labelled = { label, hint, error, required };
  return <Field {...labelled} control={(control) => <input {...input} {...control} spellCheck={false} />} />;
}

export function LongTextField(props: Labelled & ComponentProps<'textarea'>): ReactNode {
  const { label, hint, error, required, ...area } = props;
  const labelled = { label, hint, error, required };
  return <Field {...labelled} control={(control) => <textarea {...area} {...control} rows={4} />} />;
}

interface GroupProps extends Partial<Labelled> {
  label: string;
  /** Puts each choice on its own line, for long labels. */
  isStacked?: boolean;
  children: ReactNode;
}

/** A labelled group of `Choice`s, optional by default. */
export function ChoiceGroup({
  label,
  hint,
  error,
  required = false,
  isStacked,
  children,
}: GroupProps): ReactNode {
  const id = useId();
  const canFail = error !== undefined;
  return (
    <fieldset className={canFail ? styles.field : undefined} aria-describedby={`${id}-hint ${id}-error`}>
      <legend className={styles.caption}>
        <span lang={languageOf(label)}>{label}</span>
        <RequiredBadge required={required} />
      </legend>
      {hint && <Hint id={`${id}-hint`}>{hint}</Hint>}
      <div className={styles.choices} data-stacked={isStacked}>
        {children}
      </div>
      {canFail && <FieldError id={`${id}-error`}>{error}</FieldError>}
    </fieldset>
  );
}

type ChoiceProps = InputProps & { type: 'radio' | 'checkbox'; label: string };

export function Choice({ label, ...input }: ChoiceProps): ReactNode {
  return (
    <label className={styles.choice}>
      <input {...input} />
      <span lang={languageOf(label)}>{label}</span>
      {input.required && <RequiredBadge required />}
    </label>
  );
}
