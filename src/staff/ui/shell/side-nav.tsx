import { IconArrowBackUp, IconSelector } from '@tabler/icons-react';
import { type ReactNode, use, useId } from 'react';
import { Link, useLocation } from 'react-router';
import type { User } from '../../../contract/accounts.ts';
import { roleLabels } from '../../../domain/access/abilities.ts';
import { customerPaths } from '../../features/customers/paths.ts';
import { partnerPaths } from '../../features/partners/paths.ts';
import { shell } from '../messages/shell.ts';
import { lastAddressOf } from './last-address.ts';
import { currentEntry, type MenuEntry, type MenuPlace, menuEntries } from './menu.ts';
import { type MenuGroup, menuGroups, ScreensContext } from './screen.ts';
import classes from './side-nav.module.css';

interface Props {
  user: User;
  place: MenuPlace;
}

interface SwitchProps {
  onSwitch: () => void;
}

/** Names the company whose menu this is. For an admin or a partner it opens the company switcher. */
function Company({ user, place, onSwitch }: Props & SwitchProps): ReactNode {
  const name = place.companyName ?? shell.wholeSystem;
  if (!user.abilities.includes('customers.list')) return <strong className={classes.company}>{name}</strong>;

  return (
    <button
      type="button"
      className={classes.switcher}
      aria-label={shell.switcher.open(name)}
      aria-haspopup="dialog"
      onClick={onSwitch}
    >
      <span>
        {place.name !== 'admin' && <small>{roleLabels[place.name]}</small>}
        <strong>{name}</strong>
      </span>
      <IconSelector size={18} aria-hidden />
    </button>
  );
}

/** Leads an admin or a partner out of the company that they have gone into. */
function UpLink({ user, place }: Props): ReactNode {
  if (place.name === user.role) return null;

  const partnerId = place.name === 'customer' ? place.partnerId : undefined;
  return (
    <Link
      to={lastAddressOf(partnerId ? customerPaths.list(partnerId) : partnerPaths.list)}
      className={classes.entry}
    >
      <IconArrowBackUp size={18} aria-hidden />
      {partnerId ? shell.upToPartner : shell.upToAdmin}
    </Link>
  );
}

interface GroupProps {
  group: MenuGroup;
  entries: MenuEntry[];
  current: MenuEntry | undefined;
}

function EntryGroup({ group, entries, current }: GroupProps): ReactNode {
  const { pathname } = useLocation();
  const headingId = useId();
  const heading = shell.groups[group];
  if (entries.length === 0) return null;

  return (
    <>
      {heading && (
        <div id={headingId} className={classes.heading}>
          {heading}
        </div>
      )}
      <ul aria-labelledby={heading ? headingId : undefined}>
        {entries.map(({ to, label, icon: Icon }) => (
          <li key={to}>
            <Link
              to={to}
              className={classes.entry}
              aria-current={to === pathname ? 'page' : to === current?.to}
            >
              <Icon size={18} aria-hidden />
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}

export function SideNav({ user, place, onSwitch }: Props & SwitchProps): ReactNode {
  const entries = menuEntries(use(ScreensContext), user, place);
  const current = currentEntry(entries, useLocation().pathname, place.section);

  return (
    <nav aria-label={shell.menus[place.name]} className={classes.nav}>
      <Company user={user} place={place} onSwitch={onSwitch} />
      <UpLink user={user} place={place} />
      {menuGroups.map((group) => (
        <EntryGroup
          key={group}
          group={group}
          entries={entries.filter((entry) => entry.group === group)}
          current={current}
        />
      ))}
    </nav>
  );
}
