import type { Icon } from '@tabler/icons-react';
import { type ComponentType, createContext } from 'react';
import type { Ability } from '../../../domain/access/abilities.ts';

/** The admin's own menu and its group for instruments, the one about a partner, and the one about a customer's tests. */
export type MenuName = 'admin' | 'instruments' | 'partner' | 'customer';

export interface Screen {
  path: string;
  /** The guard and the menus admit those who have this. Name the `access` of the screen's main call. */
  access: Ability;
  page: () => Promise<ComponentType>;
  /** Lists the screen in a menu, which fills `:id` with its partner or customer. Positions start at 1. */
  menu?: {
    name: MenuName;
    position: number;
    label: string;
    icon: Icon;
    /** Replaces the screen's path in the link. It may also hold `:partnerId`. */
    path?: string;
    /** For a screen about the user's own company, which would mislead in another company's menu. */
    isOwnOnly?: boolean;
  };
}

export const ScreensContext = createContext<Screen[]>([]);
