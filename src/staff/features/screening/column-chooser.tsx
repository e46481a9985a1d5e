import { Button, Checkbox, Stack, Text } from '@mantine/core';
import { IconColumns3 } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { type CandidateColumn, maxColumns } from '../../../contract/screening.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { common } from '../../ui/messages/common.ts';
import { Switcher } from '../../ui/switcher.tsx';
import { columnChooser as texts } from './messages.ts';
import classes from './results.module.css';
import { everyJob, inTableOrder, isJob, jobColumns } from './table-view.ts';

interface DialogProps {
  catalogue: CandidateColumn[];
  shown: string[];
  onChange: (keys: string[]) => void;
  onClose: () => void;
}

function ColumnDialog({ catalogue, shown, onChange, onClose }: DialogProps): ReactNode {
  const [ticked, setTicked] = useState(shown);
  const groups = [...new Set(catalogue.map(({ group }) => group))];

  function set(changed: CandidateColumn[], isShown: boolean): void {
    const chosen = catalogue.filter((column) =>
      changed.includes(column) ? isShown : ticked.includes(column.key),
    );
    setTicked(inTableOrder(chosen));
  }

  // The columns apply on closing, because each change would read and log the table again.
  function close(): void {
    if (ticked !== shown) onChange(ticked.slice(0, maxColumns));
    onClose();
  }

  function groupOf(group: string): ReactNode {
    const columns = catalogue.filter((column) => column.group === group);
    const tickedCount = columns.filter(({ key }) => ticked.includes(key)).length;
    return (
      <fieldset key={group} aria-label={group} className={classes.columnGroup}>
        <Checkbox
          size="sm"
          fw={700}
          label={group}
          aria-label={texts.wholeGroup(group)}
          checked={tickedCount === columns.length}
          indeterminate={tickedCount > 0 && tickedCount < columns.length}
          onChange={() => set(columns, tickedCount < columns.length)}
        />
        <div>
          {columns.map((column) => (
            <Checkbox
              key={column.key}
              size="sm"
              label={column.label}
              checked={ticked.includes(column.key)}
              onChange={(event) => set([column], event.currentTarget.checked)}
            />
          ))}
        </div>
      </fieldset>
    );
  }

  return (
    <Dialog isWide title={texts.presets} onClose={close}>
      <Stack gap="lg" pt={4}>
        {groups.map(groupOf)}
      </Stack>
      <div className={classes.dialogFoot}>
        {ticked.length > maxColumns && <Text role="alert">{texts.limit(maxColumns)}</Text>}
        <Button onClick={close}>{common.done}</Button>
      </div>
    </Dialog>
  );
}

interface Props extends Pick<DialogProps, 'catalogue' | 'shown'> {
  isDefault: boolean;
  /** No keys stand for the default columns. */
  onChange: (keys: string[] | undefined) => void;
}

/** Switches between the default columns and each person against every job, and lets the user choose any others. */
export function ColumnChooser({ catalogue, shown, isDefault, onChange }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const standard = { label: texts.standard, isOn: isDefault, onClick: () => onChange(undefined) };
  const jobs = {
    label: texts.jobs,
    isOn: !isDefault && shown.join() === jobColumns(catalogue).join(),
    onClick: () => onChange([everyJob]),
  };
  const hasJobs = catalogue.some(isJob);

  return (
    <>
      {hasJobs && <Switcher label={texts.presets} options={[standard, jobs]} />}
      {!hasJobs && !isDefault && (
        <Button variant="subtle" px="xs" onClick={standard.onClick}>
          {texts.reset}
        </Button>
      )}
      <Button
        variant="default"
        leftSection={<IconColumns3 size={18} aria-hidden />}
        onClick={() => setOpen(true)}
      >
        {texts.choose}
      </Button>
      {isOpen && (
        <ColumnDialog
          catalogue={catalogue}
          shown={shown}
          onChange={onChange}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
