import { Button } from '@mantine/core';
import { IconStack2 } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { maxPooledTests } from '../../../contract/screening.ts';
import type { Test } from '../../../contract/tests.ts';
import { addMonths } from '../../../domain/time/plain-date.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import { ReasonedButton } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ChoicesField } from '../../ui/form/choices-field.tsx';
import { common } from '../../ui/messages/common.ts';
import { testPicker as texts } from './messages.ts';
import classes from './results.module.css';

const codesOf = ({ parts }: Test): string[] => parts.map(({ code }) => code).sort();

/** A season's waves: the newest test with results, and those of the ten months before it with its instruments. */
export function defaultPool(newestFirst: Test[]): string[] {
  const sat = newestFirst.filter(({ finishedCount }) => finishedCount > 0);
  const [newest] = sat;
  if (!newest) return newestFirst.slice(0, 1).map(({ id }) => id);

  const since = addMonths(tokyoDate(newest.startsAt), -10);
  const waves = sat.filter(
    (test) => codesOf(test).join() === codesOf(newest).join() && tokyoDate(test.startsAt) >= since,
  );
  return waves
    .slice(0, maxPooledTests)
    .map(({ id }) => id)
    .reverse();
}

interface Props {
  tests: Test[];
  testIds: string[];
  onChange: (testIds: string[]) => void;
}

function TestDialog({ tests, testIds, onChange, onClose }: Props & { onClose: () => void }): ReactNode {
  const [ticked, setTicked] = useState(testIds);
  const isValid = ticked.length > 0 && ticked.length <= maxPooledTests;

  function apply(): void {
    // The table takes the tests oldest first, whatever order they were ticked in.
    const ageOf = (id: string): number => tests.findIndex((test) => test.id === id);
    onChange([...ticked].sort((one, other) => ageOf(other) - ageOf(one)));
    onClose();
  }

  return (
    <Dialog title={texts.title} onClose={onClose}>
      <ChoicesField
        name="tests"
        label={texts.field}
        choices={tests.map((test) => ({
          value: test.id,
          label: test.name,
          hint: texts.about(test, codesOf(test)),
        }))}
        value={ticked}
        error={undefined}
        onChange={setTicked}
        onBlur={() => {}}
      />
      <div className={classes.dialogFoot}>
        <Button variant="default" onClick={onClose}>
          {common.cancel}
        </Button>
        <ReasonedButton reason={isValid ? undefined : texts.hint(maxPooledTests)} onClick={apply}>
          {texts.apply}
        </ReasonedButton>
      </div>
    </Dialog>
  );
}

/** Chooses the tests whose people are pooled in one table. */
export function TestPicker(props: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const names = props.tests.filter(({ id }) => props.testIds.includes(id)).map(({ name }) => name);

  return (
    <>
      <Button
        variant="default"
        className={classes.named}
        title={names.join('\n')}
        leftSection={<IconStack2 size={18} aria-hidden />}
        onClick={() => setOpen(true)}
      >
        <span>{texts.open(names)}</span>
      </Button>
      {isOpen && <TestDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
