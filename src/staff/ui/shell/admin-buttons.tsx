import { type ReactNode, use } from 'react';
import { useNavigate } from 'react-router';
import { useUser } from '../api/session.ts';
import { shell } from '../messages/shell.ts';
import { menuEntries } from './menu.ts';
import classes from './page.module.css';
import { ScreensContext } from './screen.ts';

const buttonCount = 15;

/** The specification's three rows of five buttons on the admin's home. */
export function AdminButtons(): ReactNode {
  const navigate = useNavigate();
  const entries = menuEntries(use(ScreensContext), useUser(), { name: 'admin' }).filter(
    ({ position }) => position >= 1 && position <= buttonCount,
  );

  return (
    <fieldset aria-label={shell.adminButtons} className={classes.adminButtons}>
      {entries.map(({ to, label, icon: Icon }) => (
        <button key={to} type="button" onClick={() => navigate(to)}>
          <Icon size={18} aria-hidden />
          {label}
        </button>
      ))}
    </fieldset>
  );
}
