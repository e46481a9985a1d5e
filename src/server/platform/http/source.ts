import ipaddr from 'ipaddr.js';

/** Whom a limit counts. An IPv6 subscriber has a whole /64 to choose addresses from, so that is one source. */
export function sourceOf(address: string | null): string {
  // A proxy may append the port, or forward something that is no address.
  const host = (address ?? '').replace(/^([\d.]+):\d+$|^\[(.+)\](?::\d+)?$/, '$1$2');
  if (!ipaddr.isValid(host)) return 'unknown';
  const parsed = ipaddr.process(host);
  return parsed.toByteArray().slice(0, 8).join('.');
}
