import { type ReactNode, useEffect, useRef } from 'react';
import { languageOf } from '../messages/language-of.ts';
import { useMessages } from '../messages/messages.ts';
import { ButtonRow } from './button.tsx';
import { Icon, type IconName } from './icon.tsx';
import styles from './page.module.css';

interface Props {
  heading: string;
  /** The browser tab's title, if it should say more than the heading. */
  title?: string;
  lead?: string;
  /** Content beside the heading. */
  aside?: ReactNode;
  /** An icon above the heading, which is then centred. */
  icon?: IconName;
  width?: 'narrow' | 'medium' | 'wide';
  children: ReactNode;
}

/** A page's frame. On mounting it sets the title and focuses the heading, as loading a document would. */
export function Page(props: Props): ReactNode {
  const { heading, title = heading, lead, aside, icon, width = 'medium', children } = props;
  const { productName } = useMessages();
  const headingRef = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    document.title = `${title} | ${productName}`;
  }, [title, productName]);

  useEffect(() => {
    window.scrollTo(0, 0);
    headingRef.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div className={styles.page} data-width={width}>
      <div className={icon ? styles.announcement : styles.top}>
        {icon && (
          <span className={styles.emblem}>
            <Icon name={icon} />
          </span>
        )}
        <h1 ref={headingRef} tabIndex={-1} lang={languageOf(heading)}>
          {heading}
        </h1>
        {aside}
        {lead && (
          <p className={styles.lead} lang={languageOf(lead)}>
            {lead}
          </p>
        )}
      </div>
      {children}
    </div>
  );
}

interface MessageProps extends Pick<Props, 'heading' | 'icon' | 'children'> {
  buttons?: ReactNode;
}

/** A narrow page that says one thing in a card, with any buttons under it. */
export function MessagePage({ heading, icon, buttons, children }: MessageProps): ReactNode {
  return (
    <Page heading={heading} icon={icon} width="narrow">
      <Card>{children}</Card>
      {buttons && <ButtonRow>{buttons}</ButtonRow>}
    </Page>
  );
}

export function Card({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.card}>{children}</div>;
}

export function Hint({ id, children }: { id?: string; children: string }): ReactNode {
  return (
    <p id={id} className={styles.hint}>
      {children}
    </p>
  );
}

export function Loading(): ReactNode {
  const messages = useMessages();
  return (
    <p className={styles.loading} role="status">
      {messages.loading}
    </p>
  );
}
