import { Drawer } from '@mantine/core';
import { useLocalStorage, useMediaQuery, useWindowEvent } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'react-router';
import type { User } from '../../../contract/accounts.ts';
import { common } from '../messages/common.ts';
import { shell } from '../messages/shell.ts';
import { SearchDialog } from '../search/search-dialog.tsx';
import type { MenuPlace } from './menu.ts';
import classes from './shell.module.css';
import { SideNav } from './side-nav.tsx';
import { TopBar } from './top-bar.tsx';

const foldedSetting = { key: 'mochiaji.navigationFolded', getInitialValueInEffect: false, sync: false };

type Layer = 'drawer' | 'search' | 'switcher';

/** What is open over the page. It lasts only for the visit in which it was opened, so following any link closes it. */
function useLayer(): [Layer | undefined, (layer?: Layer) => void] {
  const visit = useLocation();
  const [opened, setOpened] = useState<{ layer?: Layer; visit: typeof visit }>();
  return [opened?.visit === visit ? opened.layer : undefined, (layer) => setOpened({ layer, visit })];
}

function isSearchShortcut(event: KeyboardEvent): boolean {
  if (event.isComposing || event.altKey || event.shiftKey) return false;
  return (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'k';
}

interface Props {
  user: User;
  place: MenuPlace;
  hasTopBar: boolean;
}

/** The top bar and the side navigation. A wide screen can fold the navigation away, and a narrow one has it in a drawer. */
export function Navigation({ user, place, hasTopBar }: Props): ReactNode {
  const isWide = useMediaQuery('(min-width: 62em)', true, { getInitialValueInEffect: false });
  const [isFolded, fold, unfold] = useLocalStorage<true | undefined>(foldedSetting);
  const [layer, open] = useLayer();
  const close = (): void => open();
  const toggleFold = (): void => (isFolded ? unfold() : fold(true));

  useWindowEvent('keydown', (event) => {
    if (!isSearchShortcut(event)) return;
    event.preventDefault();
    // Another dialog, or the lock screen, keeps the keyboard.
    if (!document.querySelector('[aria-modal=true], body[data-locked]')) open('search');
  });

  const nav = <SideNav user={user} place={place} onSwitch={() => open('switcher')} />;

  return (
    <>
      {hasTopBar && (
        <TopBar
          user={user}
          menuLabel={shell.menus[place.name]}
          isMenuOpen={isWide ? !isFolded : layer === 'drawer'}
          onToggleMenu={() => (isWide ? toggleFold() : open('drawer'))}
          onSearch={() => open('search')}
        />
      )}
      {isWide && !isFolded && <div className={classes.side}>{nav}</div>}
      {!isWide && (
        <Drawer.Root
          opened={layer === 'drawer'}
          size="18rem"
          returnFocus={layer !== 'switcher'}
          onClose={close}
        >
          <Drawer.Overlay />
          <Drawer.Content>
            <Drawer.Header role="presentation" py={0} pr={4} mih={0}>
              <Drawer.Title fw={700}>{user.name}</Drawer.Title>
              <Drawer.CloseButton size="xl" aria-label={common.close} />
            </Drawer.Header>
            {nav}
          </Drawer.Content>
        </Drawer.Root>
      )}
      {(layer === 'search' || layer === 'switcher') && (
        <SearchDialog user={user} isSwitcher={layer === 'switcher'} onClose={close} />
      )}
    </>
  );
}
