import { Box } from '@mantine/core';
import { IconHome, IconLogout, IconUserCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { User } from '../../../contract/accounts.ts';
import { accountPaths } from '../../features/accounts/paths.ts';
import { signOut } from '../api/session.ts';
import { shell } from '../messages/shell.ts';
import { homeOf } from './paths.ts';
import classes from './shell.module.css';

export function TopBar({ user }: { user: User }): ReactNode {
  return (
    <header className={classes.topBar}>
      <div className={classes.topBarContent}>
        <Link to={homeOf(user)} className={classes.home}>
          <IconHome size={22} aria-hidden />
          <span>{shell.title(user.systemName)}</span>
        </Link>
        <div className={classes.user}>
          <small>{user.companyName ?? shell.admin}</small>
          <span>{user.name}</span>
        </div>
        <Link to={accountPaths.ownAccount} className={classes.signOut} aria-label={shell.ownAccount}>
          <IconUserCircle size={20} aria-hidden />
          <Box component="span" visibleFrom="xs">
            {shell.ownAccount}
          </Box>
        </Link>
        <button type="button" className={classes.signOut} onClick={signOut}>
          <IconLogout size={20} aria-hidden />
          {shell.signOut}
        </button>
      </div>
    </header>
  );
}
