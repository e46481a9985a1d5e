import { Button } from '@mantine/core';
import { type ReactNode, useRef } from 'react';
import type { SentKind } from '../../../domain/invitations/kinds.ts';
import { placeholdersOf } from '../../../domain/invitations/templates.ts';
import { LongTextField, TextField } from '../../ui/form/fields.tsx';
import type { Binding } from '../../ui/form/use-call-form.ts';
import { invitations } from './messages.ts';
import classes from './templates.module.css';

const texts = invitations.templates;

interface Props {
  kind: SentKind;
  subject: Binding<string>;
  body: Binding<string>;
  rows: number;
}

/** A mail's subject and body, with buttons that put a placeholder at the body's cursor. */
export function MailTextFields({ kind, subject, body, rows }: Props): ReactNode {
  const bodyBox = useRef<HTMLDivElement>(null);

  function insert(name: string): void {
    const area = bodyBox.current?.querySelector('textarea');
    if (!area) return;
    area.setRangeText(`{{${name}}}`, area.selectionStart, area.selectionEnd, 'end');
    area.focus();
    body.onChange(area.value);
  }

  return (
    <>
      <TextField label={texts.subject} width="full" {...subject} />
      <div ref={bodyBox}>
        <LongTextField label={texts.body} rows={rows} {...body} />
      </div>
      <fieldset className={classes.placeholders}>
        <legend>{texts.insert}</legend>
        {placeholdersOf(kind).map((name) => (
          <Button
            key={name}
            size="sm"
            variant="default"
            // The body keeps the focus, because its error on blur would move this button from under the pointer.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => insert(name)}
          >
            {name}
          </Button>
        ))}
      </fieldset>
    </>
  );
}
