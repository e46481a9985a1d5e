import { Stack } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import { type MouseEvent, type ReactNode, useId, useState } from 'react';
import { flushSync } from 'react-dom';
import { common } from '../messages/common.ts';
import { Tag } from '../tag.tsx';
import classes from './form.module.css';
import type { FormState } from './use-call-form.ts';

interface Props {
  form: FormState;
  title: string;
  /** Names what is inside, for someone who is looking for a setting. */
  hint: string;
  /** The fields inside. `parts.0` covers `parts.0.weights`. */
  fields: string[];
  /** Whether any of them differs from its default. */
  isChanged: boolean;
  children: ReactNode;
}

/** Rare settings, folded away. It starts open if one is set, and stays open while one has an error. */
export function Fold({ form, title, hint, fields, isChanged, children }: Props): ReactNode {
  const id = useId();
  const [isOpen, setIsOpen] = useState(isChanged);

  const holds = (name: string): boolean => fields.some((field) => `${name}.`.startsWith(`${field}.`));
  const refused = form.failure?.problem?.errors?.map(({ field }) => field) ?? [];
  if (!isOpen && [...Object.keys(form.issues), ...refused].some(holds)) setIsOpen(true);

  // A fold at the foot of the screen would otherwise open unseen, behind the form's buttons.
  function toggle({ currentTarget }: MouseEvent): void {
    flushSync(() => setIsOpen(!isOpen));
    currentTarget.parentElement?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <div className={classes.fold}>
      <button
        type="button"
        aria-expanded={isOpen}
        aria-controls={`${id}-fields`}
        aria-labelledby={`${id}-title`}
        aria-describedby={`${id}-hint`}
        onClick={toggle}
      >
        <IconChevronRight size={18} aria-hidden />
        <strong id={`${id}-title`}>{title}</strong>
        <span id={`${id}-hint`} className={classes.hint}>
          {hint} {isChanged && <Tag tone="info">{common.customised}</Tag>}
        </span>
      </button>
      <fieldset id={`${id}-fields`} aria-labelledby={`${id}-title`} hidden={!isOpen}>
        <Stack>{children}</Stack>
      </fieldset>
    </div>
  );
}
