import type { KeyboardEvent, ReactNode } from 'react';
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
