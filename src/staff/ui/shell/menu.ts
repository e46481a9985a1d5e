import { createContext, use, useLayoutEffect } from 'react';
import { generatePath } from 'react-router';
import type { User } from '../../../contract/accounts.ts';
import type { MenuName, Screen } from './screen.ts';

/** Whose menu the side navigation shows. */
export interface MenuPlace {
  name: MenuName;
  /** The partner or customer that the menu is about. */
  id?: string;
  companyName?: string;
  /** The customer's partner, in a customer's menu. */
  partnerId?: string;
  partnerName?: string;
  /** The address of the entry to mark, on a page that has no entry of its own. */
  section?: string;
}

export type MenuEntry = NonNullable<Screen['menu']> & { to: string };

export function ownMenu({ role, partnerId, customerId, companyName }: User): MenuPlace {
  return {
    name: role,
    id: customerId ?? partnerId ?? undefined,
    companyName: companyName ?? undefined,
    partnerId: partnerId ?? undefined,
  };
}

/** The entries of a menu that the user may open, by ascending position. */
export function menuEntries(screens: Screen[], user: User, { name, id, partnerId }: MenuPlace): MenuEntry[] {
  const entries: MenuEntry[] = [];
  for (const { path, access, menu } of screens) {
    if (menu?.name !== name || !user.abilities.includes(access)) continue;
    if (menu.isOwnOnly && name !== user.role) continue;
    entries.push({ ...menu, to: generatePath(menu.path ?? path, { id, partnerId }) });
  }
  return entries.sort((a, b) => a.position - b.position);
}

/** The entry that a page belongs to: its own, or else the first whose address begins with the same word. */
export function currentEntry(
  entries: MenuEntry[],
  pathname: string,
  section?: string,
): MenuEntry | undefined {
  const firstWord = (path: string): string | undefined => path.split('/')[1];
  return (
    entries.find(({ to }) => to === pathname) ??
    entries.find(({ to }) => to === section) ??
    entries.find(({ to }) => firstWord(to) === firstWord(pathname))
  );
}

export const SetMenuContext = createContext<(place: MenuPlace | undefined) => void>(() => {});

/**
 * Shows a company's menu beside this page, or the user's own without a place. The menu stays until another page
 * names one, so that it does not flicker while that page loads.
 */
export function useMenu(place: MenuPlace | undefined): void {
  const setMenu = use(SetMenuContext);
  const { name, id, companyName, partnerId, partnerName, section } = place ?? {};
  useLayoutEffect(
    () => setMenu(name && { name, id, companyName, partnerId, partnerName, section }),
    [setMenu, name, id, companyName, partnerId, partnerName, section],
  );
}
