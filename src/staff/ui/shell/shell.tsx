import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Link, Outlet, ScrollRestoration, useLocation, useNavigation } from 'react-router';
import { useSession } from '../api/session.ts';
import { shell } from '../messages/shell.ts';
import { BannerProvider } from './banner.tsx';
import { useRememberedAddress } from './last-address.ts';
import { type MenuPlace, ownMenu, SetMenuContext } from './menu.ts';
import { Navigation } from './navigation.tsx';
import { shellPaths } from './paths.ts';
import { type Screen, ScreensContext } from './screen.ts';
import classes from './shell.module.css';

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
        {/* The specification hides the top bar on the page that prints slips. */}
        {user && (
          <Navigation user={user} place={place ?? ownMenu(user)} hasTopBar={!pathname.includes('testQr')} />
        )}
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
