import { Drawer } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Link, Outlet, ScrollRestoration, useLocation, useNavigation } from 'react-router';
import type { User } from '../../../contract/accounts.ts';
import { useSession } from '../api/session.ts';
import { common } from '../messages/common.ts';
import { shell } from '../messages/shell.ts';
import { BannerProvider } from './banner.tsx';
import { useRememberedAddress } from './last-address.ts';
import { type MenuPlace, ownMenu, SetMenuContext } from './menu.ts';
import { shellPaths } from './paths.ts';
import { type Screen, ScreensContext } from './screen.ts';
import classes from './shell.module.css';
import { SideNav } from './side-nav.tsx';
import { TopBar } from './top-bar.tsx';

/** The top bar and the side navigation. A wide screen can fold the navigation away, and a narrow one has it in a drawer. */
function Navigation({ user, place }: { user: User; place: MenuPlace }): ReactNode {
  const isWide = useMediaQuery('(min-width: 62em)', true, { getInitialValueInEffect: false });
  const [isFolded, setFolded] = useState(false);
  // The drawer is open only for the visit in which it was opened, so following any link closes it.
  const visit = useLocation();
  const [openedAt, setOpenedAt] = useState<typeof visit>();
  const isOpen = isWide ? !isFolded : openedAt === visit;
  const nav = <SideNav user={user} place={place} />;

  return (
    <>
      <TopBar
        user={user}
        menuLabel={shell.menus[place.name]}
        isMenuOpen={isOpen}
        onToggleMenu={() => (isWide ? setFolded(!isFolded) : setOpenedAt(visit))}
      />
      {isWide && isOpen && <div className={classes.side}>{nav}</div>}
      {!isWide && (
        <Drawer.Root opened={isOpen} size="18rem" onClose={() => setOpenedAt(undefined)}>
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
    </>
  );
}

export function Shell({ screens }: { screens: Screen[] }): ReactNode {
  const user = useSession().data?.user;
  const { pathname } = useLocation();
  const isNavigating = useNavigation().state !== 'idle';
  const [place, setPlace] = useState<MenuPlace>();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);
  useRememberedAddress();

  // Moves the focus to the new page's content, so that the keyboard and a screen reader go on from there.
  useEffect(() => {
    if (shownPath.current !== pathname) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <ScreensContext value={screens}>
      <div className={classes.shell} aria-busy={isNavigating}>
        <a href="#main" className={classes.skipLink}>
          {shell.skipToContent}
        </a>
        {user && !pathname.includes('testQr') && <Navigation user={user} place={place ?? ownMenu(user)} />}
        <main id="main" ref={main} tabIndex={-1} className={classes.main}>
          <SetMenuContext value={setPlace}>
            <BannerProvider>
              <Outlet />
            </BannerProvider>
          </SetMenuContext>
        </main>
        <footer className={classes.footer}>
          <Link to={shellPaths.about}>{shell.about.title}</Link>
        </footer>
        <ScrollRestoration />
      </div>
    </ScreensContext>
  );
}
