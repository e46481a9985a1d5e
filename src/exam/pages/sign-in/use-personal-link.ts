import { useLocation, useQueryParam } from '../../visit/navigation.ts';
import { useArrival } from '../../visit/use-arrival.ts';
import { useVisit } from '../../visit/visit.ts';
import { readLinkToken } from './link-token.ts';

export interface PersonalLink {
  /** The link's token, or an empty string if there is no link. */
  token: string;
  /** The address was a personal link's, and lost its token on the way. */
  isCut: boolean;
  /** Stores the token. Call it after every sign-in, so that the tab holds only its last user's link. */
  remember(): void;
}

/** The personal link in the address or, for someone sent back to sign in again, the link that they used before. */
export function usePersonalLink(): PersonalLink {
  const { lastLink } = useVisit();
  const wasSentBack = useArrival() !== null;
  const { hash } = useLocation();
  const wasPersonal = useQueryParam('by') === 'link' || hash.startsWith('#t');

  const token = readLinkToken(hash) ?? (wasSentBack ? lastLink.get('token') : null) ?? '';
  return { token, isCut: wasPersonal && !token, remember: () => lastLink.set('token', token) };
}
