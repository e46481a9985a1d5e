import type { Icon } from '@tabler/icons-react';
import { type ComponentType, createContext } from 'react';
import type { Ability } from '../../../domain/access/abilities.ts';

/** The menus: the admin's, one about a partner, and one about a customer. */
export type MenuName = 'admin' | 'partner' | 'customer';

/** A menu's groups, from the top. `top` has no heading. */
export const menuGroups = [
  'top',
  'companies',
  'tests',
  'selection',
  'results',
  'analysis',
  'sales',
  'instruments',
  'messages',
  'logs',
  'settings',
] as const;
export type MenuGroup = (typeof menuGroups)[number];

export interface Screen {
  path: string;
  /** The ability that the route guard and the menus require. Use the `access` of the screen's main call. */
  access: Ability;
  page: () => Promise<ComponentType>;
  /** Lists the screen in the side navigation, which fills `:id` with its partner or customer. */
  menu?: {
    name: MenuName;
    group: MenuGroup;
    /** The order within the group. The admin's entries 1 to 15 are also the buttons of the admin's home. */
    position: number;
    label: string;
    icon: Icon;
    /** Replaces the screen's path in the link. It may also hold `:partnerId`. */
    path?: string;
    /** Shows the entry only in the user's own menu, for a screen that is always about their own company. */
    isOwnOnly?: boolean;
  };
}

export const ScreensContext = createContext<Screen[]>([]);
