import type { Icon } from '@tabler/icons-react';
import { type ComponentType, createContext } from 'react';
import type { Ability } from '../../../domain/access/abilities.ts';

/** The menus: the admin's, the admin's group for instruments, one about a partner, and one about a customer's tests. */
export type MenuName = 'admin' | 'instruments' | 'partner' | 'customer';

export interface Screen {
  path: string;
  /** The ability that the route guard and the menus require. Use the `access` of the screen's main call. */
  access: Ability;
  page: () => Promise<ComponentType>;
  /** Lists the screen in a menu, in ascending `position`. The menu fills `:id` with its partner or customer. */
  menu?: {
    name: MenuName;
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
