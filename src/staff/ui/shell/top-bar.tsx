import { IconHome, IconLogout, IconMenu2, IconSearch, IconUserCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { User } from '../../../contract/accounts.ts';
import { accountPaths } from '../../features/accounts/paths.ts';
import { signOut } from '../api/session.ts';
import { shell } from '../messages/shell.ts';
import { homeOf } from './paths.ts';
import classes from './shell.module.css';

const shortcut = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘ K' : 'Ctrl K';

interface Props {
  user: User;
  menuLabel: string;
  isMenuOpen: boolean;
  onToggleMenu: () => void;
  onSearch: () => void;
}

export function TopBar({ user, menuLabel, isMenuOpen, onToggleMenu, onSearch }: Props): ReactNode {
  return (
    <header className={classes.topBar}>
      <button
        type="button"
        className={classes.control}
        aria-label={menuLabel}
        aria-expanded={isMenuOpen}
        onClick={onToggleMenu}
      >
        <IconMenu2 size={20} aria-hidden />
      </button>
      <Link to={homeOf(user)} className={`${classes.control} ${classes.home}`}>
        <IconHome size={20} aria-hidden />
        <span>{shell.title(user.systemName)}</span>
      </Link>
      <button
        type="button"
        className={`${classes.control} ${classes.search}`}
        aria-label={shell.search.open}
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={onSearch}
      >
        <IconSearch size={18} aria-hidden />
        <span className={classes.label}>{shell.search.open}</span>
        <kbd className={classes.label}>{shortcut}</kbd>
      </button>
      <div className={classes.user}>
        <small>{user.companyName ?? shell.admin}</small>
        <span>{user.name}</span>
      </div>
      <Link to={accountPaths.ownAccount} className={classes.control} aria-label={shell.ownAccount}>
        <IconUserCircle size={20} aria-hidden />
        <span className={classes.label}>{shell.ownAccount}</span>
      </Link>
      <button type="button" className={classes.control} aria-label={shell.signOut} onClick={signOut}>
        <IconLogout size={20} aria-hidden />
        <span className={classes.label}>{shell.signOut}</span>
      </button>
    </header>
  );
}
