import { CloseButton } from '@mantine/core';
import { useQueryClient } from '@tanstack/react-query';
import { createContext, type ReactNode, use, useEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { Notice } from '../notice.tsx';

/** A banner may have the error tone, because the specification reports some deletions in that colour. */
type Tone = 'success' | 'warning' | 'error';

interface Message {
  text: string;
  pathname: string;
  tone: Tone;
}

const BannerContext = createContext<[Message | null, (message: Message | null) => void]>([null, () => {}]);

export function BannerProvider({ children }: { children: ReactNode }): ReactNode {
  const { pathname } = useLocation();
  const [message, setMessage] = useState<Message | null>(null);
  useEffect(() => setMessage((shown) => (shown?.pathname === pathname ? shown : null)), [pathname]);

  // A failed change clears the banner, so that an earlier success is not shown beside it.
  const changes = useQueryClient().getMutationCache();
  useEffect(
    () =>
      changes.subscribe((event) => {
        if (event.type === 'updated' && event.action.type === 'error') setMessage(null);
      }),
    [changes],
  );

  return <BannerContext value={[message, setMessage]}>{children}</BannerContext>;
}

/** Shows a banner on this page, or goes to another page and shows it there. Leaving that page removes it. */
export function useAnnounce(tone: Tone = 'success'): (text: string, destination?: string) => void {
  const [, setMessage] = use(BannerContext);
  const navigate = useNavigate();

  return (text, destination) => {
    setMessage({ text, tone, pathname: new URL(destination ?? '', location.href).pathname });
    if (destination) void navigate(destination);
    else scrollTo({ top: 0 });
  };
}

export function Banner(): ReactNode {
  const [message, setMessage] = use(BannerContext);
  const { pathname } = useLocation();
  if (message?.pathname !== pathname) return null;

  return (
    <Notice tone={message.tone} action={<CloseButton size="xl" my={-8} onClick={() => setMessage(null)} />}>
      {message.text}
    </Notice>
  );
}
