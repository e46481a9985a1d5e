import ipaddr from 'ipaddr.js';

/** Gives the source that a limit counts: an IPv4 address, or an IPv6 /64, since one subscriber has all of that. */
export function sourceOf(address: string | null): string {
  // A proxy may append the port, or forward something that is no address.
  const host = (address ?? '').replace(/^([\d.]+):\d+$|^\[(.+)\](?::\d+)?$/, '$1$2');
  if (!ipaddr.isValid(host)) return 'unknown';
  const parsed = ipaddr.process(host);
  return parsed.toByteArray().slice(0, 8).join('.');
}
