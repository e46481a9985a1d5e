import { useLocation, useQueryParam } from '../../visit/navigation.ts';
import { useArrival } from '../../visit/use-arrival.ts';
import { useVisit } from '../../visit/visit.ts';
import { readLinkToken } from './link-token.ts';

export interface PersonalLink {
  /** Empty without a link. */
  token: string;
  /** The address was a personal link's, and lost its token on the way. */
  isCut: boolean;
  /** Call it after each sign-in, so that the tab holds the link of its last user and no other. */
  remember(): void;
}

/** The link in the address or, for someone sent back to sign in again, the one that they came by. */
export function usePersonalLink(): PersonalLink {
  const { lastLink } = useVisit();
  const wasSentBack = useArrival() !== null;
  const { hash } = useLocation();
  const wasPersonal = useQueryParam('by') === 'link' || hash.startsWith('#t');

  const token = readLinkToken(hash) ?? (wasSentBack ? lastLink.get('token') : null) ?? '';
  return { token, isCut: wasPersonal && !token, remember: () => lastLink.set('token', token) };
}
