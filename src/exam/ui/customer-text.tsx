import type { ReactNode } from 'react';
import { languageOf } from '../messages/language-of.ts';
import styles from './customer-text.module.css';

/** Text that a customer wrote, shown as plain text with its line breaks. */
export function CustomerText({ children }: { children: string }): ReactNode {
  return (
    <p className={styles.text} lang={languageOf(children)}>
      {children}
    </p>
  );
}
