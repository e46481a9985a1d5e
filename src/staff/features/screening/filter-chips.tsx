import { Button, CloseButton, Group, Popover, Text } from '@mantine/core';
import { IconFilterPlus } from '@tabler/icons-react';
import { type ReactNode, type SubmitEvent, useRef, useState } from 'react';
import type { CandidateColumn } from '../../../contract/screening.ts';
import { type Condition, conditionText } from '../../../domain/screening/conditions.ts';
import { MenuButton } from '../../ui/actions.tsx';
import { common } from '../../ui/messages/common.ts';
import { ConditionEditor } from './condition-editor.tsx';
import { filters as texts } from './messages.ts';
import classes from './results.module.css';

/** A column's conditions in words. The column is named once, as in `BMS 総合：50以上 60以下`. */
function chipText(column: CandidateColumn, conditions: Condition[]): string {
  const prefix = `${column.label}：`;
  const values = conditions.map((condition) => conditionText(column, condition).slice(prefix.length));
  return values.length > 0 ? prefix + values.join(' ') : column.label;
}

interface ChipProps {
  column: CandidateColumn;
  conditions: Condition[];
  isOpen: boolean;
  onOpenChange: (isOpen: boolean) => void;
  onChange: (conditions: Condition[]) => void;
  onRemove: () => void;
}

function Chip({ column, conditions, isOpen, onOpenChange, onChange, onRemove }: ChipProps): ReactNode {
  const opener = useRef<HTMLButtonElement>(null);
  const text = chipText(column, conditions);

  function finish(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    // Leaving the field applies what was typed. A faulty value then keeps the editor open, with its error.
    const form = event.currentTarget;
    form.querySelector<HTMLElement>('[type=submit]')?.focus();
    setTimeout(() => {
      if (form.querySelector('[role=alert]')) return;
      opener.current?.focus();
      onOpenChange(false);
    });
  }

  return (
    <span className={classes.chip}>
      <Popover
        opened={isOpen}
        onChange={onOpenChange}
        position="bottom-start"
        shadow="md"
        trapFocus
        returnFocus
      >
        <Popover.Target>
          <button ref={opener} type="button" title={text} onClick={() => onOpenChange(!isOpen)}>
            {text}
          </button>
        </Popover.Target>
        <Popover.Dropdown className={classes.editor}>
          <form noValidate onSubmit={finish}>
            <Text fw={700} mb="xs">
              {column.label}
            </Text>
            <ConditionEditor column={column} conditions={conditions} onChange={onChange} />
            <Group justify="flex-end" mt="sm">
              <Button type="submit" variant="default">
                {common.done}
              </Button>
            </Group>
          </form>
        </Popover.Dropdown>
      </Popover>
      <CloseButton
        size="var(--target-small)"
        iconSize={16}
        aria-label={texts.remove(column.label)}
        onClick={onRemove}
      />
    </span>
  );
}

interface Props {
  catalogue: CandidateColumn[];
  where: Condition[];
  onChange: (key: string, conditions: Condition[]) => void;
}

/** The table's filters: a menu of the columns, and a chip for each filtered one, which opens its editor. */
export function FilterChips({ catalogue, where, onChange }: Props): ReactNode {
  const [openKey, setOpenKey] = useState<string>();
  const group = useRef<HTMLFieldSetElement>(null);
  const keys = [...new Set([...where.map(({ on }) => on), openKey])];
  const filtered = keys.flatMap((key) => catalogue.find((column) => column.key === key) ?? []);

  const groups = [...new Set(catalogue.map((column) => column.group))];
  const byGroup = groups.flatMap((name) => catalogue.filter((column) => column.group === name));

  function remove(key: string): void {
    onChange(key, []);
    setOpenKey(undefined);
    // The chip disappears, and would take the focus with it.
    group.current?.querySelector('button')?.focus();
  }

  return (
    <fieldset ref={group} aria-label={texts.list} className={classes.chips}>
      <MenuButton
        label={texts.add}
        leftSection={<IconFilterPlus size={18} aria-hidden />}
        actions={byGroup.map(({ key, label, group }) => ({ label, group, onClick: () => setOpenKey(key) }))}
      />
      {filtered.map((column) => (
        <Chip
          key={column.key}
          column={column}
          conditions={where.filter(({ on }) => on === column.key)}
          isOpen={openKey === column.key}
          onOpenChange={(isOpen) => setOpenKey(isOpen ? column.key : undefined)}
          onChange={(conditions) =>
            onChange(
              column.key,
              conditions.map((each) => ({ ...each, isRaw: column.score?.isRaw })),
            )
          }
          onRemove={() => remove(column.key)}
        />
      ))}
    </fieldset>
  );
}
