import { IconMenu2, IconX } from '@tabler/icons-react';
import { type ReactNode, use, useState } from 'react';
import { generatePath, NavLink } from 'react-router';
import { useUser } from '../api/session.ts';
import { shell } from '../messages/shell.ts';
import classes from './page.module.css';
import { type MenuName, ScreensContext } from './screen.ts';

export interface MenuProps {
  name: MenuName;
  /** The partner or customer that the menu is about. */
  id?: string;
  /** The customer's partner, in a customer's menu. */
  partnerId?: string;
}

function Entries({ name, id, partnerId }: MenuProps): ReactNode {
  const { role, abilities } = useUser();
  const entries = use(ScreensContext)
    .flatMap(({ path, access, menu }) =>
      menu?.name === name && abilities.includes(access) ? [{ path, ...menu }] : [],
    )
    .filter(({ isOwnOnly }) => !isOwnOnly || name === role)
    .sort((a, b) => a.position - b.position);
  if (entries.length === 0) return null;

  return (
    <nav aria-label={shell.menus[name]} className={classes.menu}>
      {entries.map(({ path, label, icon: Icon }) => (
        <NavLink key={path} to={generatePath(path, { id, partnerId })} end>
          <Icon size={20} aria-hidden />
          {label}
        </NavLink>
      ))}
    </nav>
  );
}

/** On a phone a long menu would fill the first screen, so there it opens from a button. */
export function Menu(menu: MenuProps): ReactNode {
  const [isOpen, setOpen] = useState(false);

  return (
    <div className={classes.menus}>
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {isOpen ? <IconX size={20} aria-hidden /> : <IconMenu2 size={20} aria-hidden />}
        {shell.menus[menu.name]}
      </button>
      <Entries {...menu} />
      {menu.name === 'admin' && <Entries name="instruments" />}
    </div>
  );
}
