import { Button, type ButtonProps } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { type ComponentProps, type MouseEvent, type ReactNode, useId } from 'react';
import { Link } from 'react-router';
import { withOwner } from './api/owner.ts';
import classes from './ui.module.css';

export function TextLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Link to={to} className={classes.link}>
      {children}
    </Link>
  );
}

export function LinkButton(props: ButtonProps & { to: string }): ReactNode {
  return <Button component={Link} variant="default" {...props} />;
}

/**
 * A download as an ordinary link, which in-app browsers can save. It opens a tab that closes as the file begins,
 * so a refusal is shown in that tab and this page keeps what was typed.
 */
export function DownloadLink(props: ComponentProps<'a'> & { href: string }): ReactNode {
  return <a target="_blank" {...props} href={withOwner(props.href)} />;
}

export function DownloadButton(props: ButtonProps & { href: string; onClick?: () => void }): ReactNode {
  return (
    <Button
      component={DownloadLink}
      variant="default"
      leftSection={<IconDownload size={18} aria-hidden />}
      {...props}
    />
  );
}

/** Saves a file that a call has generated. It opens no tab, which a browser would block so long after the click. */
export function saveGeneratedFile(href: string): void {
  Object.assign(document.createElement('a'), { href: withOwner(href), download: '' }).click();
}

interface ReasonedProps extends ButtonProps {
  /** Why the button cannot be used. A reason disables the button, but the keyboard can still reach it. */
  reason: string | undefined;
  /** A disabled submit button still submits, so that its form can point at what is wrong. */
  type?: 'submit';
  onClick?: (event: MouseEvent) => void;
}

export function ReasonedButton({ reason, onClick, ...props }: ReasonedProps): ReactNode {
  const reasonId = useId();
  const state = reason
    ? { 'aria-disabled': true, 'data-disabled': true, 'aria-describedby': reasonId }
    : { onClick };

  return (
    <>
      <Button {...props} {...state} />
      {reason && (
        <span id={reasonId} className={classes.reason}>
          {reason}
        </span>
      )}
    </>
  );
}
