import { ActionIcon, Button, type ButtonProps, Menu } from '@mantine/core';
import { IconChevronDown, IconDots, type TablerIcon } from '@tabler/icons-react';
import { Fragment, type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import classes from './actions.module.css';
import { DownloadLink, LinkButton } from './buttons.tsx';
import { common } from './messages/common.ts';

/** One thing that a user can do from a row or a toolbar. Give it one of `to`, `href`, `onClick` and `dialog`. */
export interface Action {
  label: string;
  icon?: TablerIcon;
  /** The page that it goes to. */
  to?: string;
  /** The file that it downloads. */
  href?: string;
  onClick?: () => void;
  /** Draws the dialog that it opens. */
  dialog?: (close: () => void) => ReactNode;
  /** Why it cannot be used. A reason disables it, and is shown under its label in the menu. */
  reason?: string | undefined;
  /** A heading in the menu, over the neighbouring actions that share it. */
  group?: string;
  isDestructive?: boolean;
  isHidden?: boolean;
}

type Run = (action: Action) => void;

/** Runs actions and holds the open dialog, which must outlive the menu that opened it. */
function useRunner(actions: Action[]): { run: Run; dialog: ReactNode } {
  const [opened, setOpened] = useState<Action>();
  // A change may rename its own action, and the dialog must then stay until it closes itself.
  const latest = actions.find(({ label, group }) => label === opened?.label && group === opened.group);

  return {
    run: (action) => (action.dialog ? setOpened(action) : action.onClick?.()),
    dialog: (latest ?? opened)?.dialog?.(() => setOpened(undefined)),
  };
}

function Item({ action, run }: { action: Action; run: Run }): ReactNode {
  const { label, icon: Icon, to, href, reason } = action;
  const item = {
    className: classes.item,
    leftSection: Icon && <Icon size={18} aria-hidden />,
    'data-destructive': action.isDestructive || undefined,
    children: label,
  };

  if (reason) {
    return (
      <Menu.Item {...item} aria-disabled closeMenuOnClick={false}>
        {label}
        <span className={classes.reason}>{reason}</span>
      </Menu.Item>
    );
  }
  if (to) return <Menu.Item {...item} component={Link} to={to} />;
  if (href) return <Menu.Item {...item} component={DownloadLink} href={href} />;
  return <Menu.Item {...item} onClick={() => run(action)} />;
}

interface MenuProps {
  actions: Action[];
  run: Run;
  /** The button that opens the menu. */
  children: ReactElement;
}

function ActionMenu({ actions, run, children }: MenuProps): ReactNode {
  if (actions.length === 0) return null;

  return (
    <Menu
      position="bottom-end"
      shadow="md"
      offset={4}
      transitionProps={{ duration: 0 }}
      withInitialFocusPlaceholder={false}
    >
      <Menu.Target>{children}</Menu.Target>
      <Menu.Dropdown className={classes.menu}>
        {actions.map((action, index) => {
          const previous = actions[index - 1];
          const startsGroup = action.group !== previous?.group;
          return (
            <Fragment key={`${action.group} ${action.label}`}>
              {previous && (startsGroup || action.isDestructive) && <Menu.Divider />}
              {startsGroup && action.group && <Menu.Label>{action.group}</Menu.Label>}
              <Item action={action} run={run} />
            </Fragment>
          );
        })}
      </Menu.Dropdown>
    </Menu>
  );
}

interface MenuButtonProps extends ButtonProps {
  label: string;
  actions: Action[];
}

/** A toolbar's button that opens a menu. Without a visible action it shows nothing. */
export function MenuButton({ label, actions, ...button }: MenuButtonProps): ReactNode {
  const { run, dialog } = useRunner(actions);

  return (
    <>
      <ActionMenu actions={actions.filter((action) => !action.isHidden)} run={run}>
        <Button variant="default" rightSection={<IconChevronDown size={16} aria-hidden />} {...button}>
          {label}
        </Button>
      </ActionMenu>
      {dialog}
    </>
  );
}

function RowButton({ action, run }: { action: Action; run: Run }): ReactNode {
  const { label, to, href } = action;
  const button = { size: 'sm', variant: 'default', children: label };

  if (to) return <LinkButton {...button} to={to} />;
  if (href) return <Button {...button} component={DownloadLink} href={href} />;
  return <Button {...button} onClick={() => run(action)} />;
}

interface RowActionsProps {
  /** The row's name, which tells a screen reader whose menu this is. */
  subject: string;
  /** The row's usual actions. One that has a reason moves to the menu, where the reason has room. */
  buttons?: [Action] | [Action, Action];
  menu?: Action[];
}

/** The content of a row's `actions` cell: at most two buttons, and a menu for the rest. */
export function RowActions({ subject, buttons, menu = [] }: RowActionsProps): ReactNode {
  const usual = buttons ?? [];
  const { run, dialog } = useRunner([...usual, ...menu]);
  const inRow = usual.filter((action) => !action.isHidden && !action.reason);
  const inMenu = [...usual, ...menu].filter((action) => !action.isHidden && !inRow.includes(action));

  return (
    <>
      {inRow.map((action) => (
        <RowButton key={action.label} action={action} run={run} />
      ))}
      <ActionMenu actions={inMenu} run={run}>
        <ActionIcon variant="subtle" size="var(--target)" ml="auto" aria-label={common.moreActions(subject)}>
          <IconDots size={18} aria-hidden />
        </ActionIcon>
      </ActionMenu>
      {dialog}
    </>
  );
}
