import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import type { FieldBinding } from './fields.tsx';
import styles from './form.module.css';

// Safari ends an IME composition before it reports the Enter that ended it. Only this key code reveals that Enter.
const imeKeyCode = 229;

function ignoreImeEnter(event: KeyboardEvent): void {
  const isComposing = event.nativeEvent.isComposing || event.keyCode === imeKeyCode;
  if (event.key === 'Enter' && isComposing) event.preventDefault();
}

export function Form({ onSubmit, children }: { onSubmit: () => void; children: ReactNode }): ReactNode {
  return (
    <form
      className={styles.form}
      noValidate
      onKeyDown={ignoreImeEnter}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

interface Fields<Name extends string> {
  values: Record<Name, string>;
  invalid: Name[];
  bind(name: Name): FieldBinding;
  /** Shows every error and focuses the first invalid field. Returns true if all are valid. */
  validate(): boolean;
}

/** Holds a form's text values. A field shows its error once it loses the focus or the form is submitted. */
export function useFields<Name extends string>(
  initial: Record<Name, string>,
  check: (name: Name, value: string) => string | null,
): Fields<Name> {
  const [values, setValues] = useState(initial);
  const [visited, setVisited] = useState<ReadonlySet<Name>>(new Set());
  const inputs = useRef(new Map<Name, HTMLInputElement | null>());

  const names = Object.keys(initial) as Name[];
  const invalid = names.filter((name) => check(name, values[name]) !== null);

  return {
    values,
    invalid,
    bind: (name) => ({
      name,
      value: values[name],
      error: visited.has(name) ? check(name, values[name]) : null,
      onChange: ({ target }) => setValues((earlier) => ({ ...earlier, [name]: target.value })),
      onBlur: () => setVisited((earlier) => new Set(earlier).add(name)),
      ref: (input) => void inputs.current.set(name, input),
    }),
    validate: () => {
      setVisited(new Set(names));
      const [first] = invalid;
      if (first) inputs.current.get(first)?.focus();
      return !first;
    },
  };
}
