import type { ReactNode } from 'react';
import { useMessages } from '../../messages/messages.ts';
import { NewTabLink } from '../../ui/new-tab-link.tsx';
import { Card } from '../../ui/page.tsx';
import styles from './video.module.css';

/** The test's video. The sandbox lets its player run, but not navigate this page, open windows or send forms. */
export function Video({ url }: { url: string }): ReactNode {
  const text = useMessages().menu;
  return (
    <Card>
      <h2>{text.video}</h2>
      <div>
        <iframe
          className={styles.frame}
          title={text.video}
          src={url}
          sandbox="allow-scripts allow-same-origin"
          allow="fullscreen; encrypted-media; picture-in-picture"
          // Players require a referrer. Only the origin is sent, because the full address holds the test's key.
          referrerPolicy="strict-origin"
          loading="lazy"
        />
        {/* The link is always shown, because some sites refuse to be framed and a page cannot detect that. */}
        <NewTabLink href={url}>{text.openVideo}</NewTabLink>
      </div>
    </Card>
  );
}
