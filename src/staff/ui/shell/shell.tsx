import { type ReactNode, useEffect, useRef } from 'react';
import { Link, Outlet, ScrollRestoration, useLocation, useNavigation } from 'react-router';
import { useSession } from '../api/session.ts';
import { shell } from '../messages/shell.ts';
import { BannerProvider } from './banner.tsx';
import { useRememberedAddress } from './last-address.ts';
import { shellPaths } from './paths.ts';
import { type Screen, ScreensContext } from './screen.ts';
import classes from './shell.module.css';
import { TopBar } from './top-bar.tsx';

export function Shell({ screens }: { screens: Screen[] }): ReactNode {
  const user = useSession().data?.user;
  const { pathname } = useLocation();
  const isNavigating = useNavigation().state !== 'idle';
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);
  useRememberedAddress();

  // Moves the focus to the new page's content, because the link that had it is gone.
  useEffect(() => {
    if (shownPath.current !== pathname) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <div className={classes.shell} aria-busy={isNavigating}>
      <a href="#main" className={classes.skipLink}>
        {shell.skipToContent}
      </a>
      {user && !pathname.includes('testQr') && <TopBar user={user} />}
      <main id="main" ref={main} tabIndex={-1} className={classes.main}>
        <ScreensContext value={screens}>
          <BannerProvider>
            <Outlet />
          </BannerProvider>
        </ScreensContext>
      </main>
      <footer className={classes.footer}>
        <Link to={shellPaths.about}>{shell.about.title}</Link>
      </footer>
      <ScrollRestoration />
    </div>
  );
}
