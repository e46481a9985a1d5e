import type { ReactNode } from 'react';
import { languageOf } from '../../messages/language-of.ts';
import { useMessages } from '../../messages/messages.ts';
import type { Conflict } from '../../saving/save-queue.ts';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import styles from './sitting.module.css';

interface Props {
  conflicts: Conflict[];
  choicesOf: (question: number) => string[];
  onSettle: (keep: 'mine' | 'theirs') => void;
}

function ChoiceCell({ label = '' }: { label?: string }): ReactNode {
  return <td lang={languageOf(label)}>{label}</td>;
}

export function ConflictDialog({ conflicts, choicesOf, onSettle }: Props): ReactNode {
  const messages = useMessages();
  const text = messages.conflict;
  return (
    <Dialog title={text.title}>
      <p>{text.body}</p>
      <table className={styles.conflicts}>
        <thead>
          <tr>
            <th scope="col">{text.question}</th>
            <th scope="col">{text.theirs}</th>
            <th scope="col">{text.mine}</th>
          </tr>
        </thead>
        <tbody>
          {conflicts.map(({ question, mine, theirs }) => (
            <tr key={question}>
              <th scope="row">{messages.take.question(question)}</th>
              <ChoiceCell label={choicesOf(question)[theirs - 1]} />
              <ChoiceCell label={choicesOf(question)[mine - 1]} />
            </tr>
          ))}
        </tbody>
      </table>
      <ButtonRow>
        <Button tone="plain" onClick={() => onSettle('theirs')}>
          {text.keepTheirs}
        </Button>
        <Button onClick={() => onSettle('mine')}>{text.keepMine}</Button>
      </ButtonRow>
    </Dialog>
  );
}
