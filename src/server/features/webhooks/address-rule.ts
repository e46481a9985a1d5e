import type { LookupAddress } from 'node:dns';
import { BlockList, isIP } from 'node:net';

// The rule for where a webhook may point. Nothing here touches the network: the caller supplies the resolver.

export type Resolver = (host: string) => Promise<LookupAddress[]>;

function ranges(family: 'ipv4' | 'ipv6', subnets: Record<string, number>): BlockList {
  const list = new BlockList();
  for (const [network, prefix] of Object.entries(subnets)) list.addSubnet(network, prefix, family);
  return list;
}

const specialIpv4 = ranges('ipv4', {
  '0.0.0.0': 8,
  '10.0.0.0': 8,
  '100.64.0.0': 10,
  '127.0.0.0': 8,
  // Azure's address for its own services, which looks public.
  '168.63.129.16': 32,
  '169.254.0.0': 16,
  '172.16.0.0': 12,
  '192.0.0.0': 24,
  '192.0.2.0': 24,
  '192.88.99.0': 24,
  '192.168.0.0': 16,
  '198.18.0.0': 15,
  '198.51.100.0': 24,
  '203.0.113.0': 24,
  '224.0.0.0': 3,
});

const globalIpv6 = ranges('ipv6', { '2000::': 3 });

/** The non-public parts of the global range: protocol assignments with Teredo, documentation, and 6to4. */
const specialIpv6 = ranges('ipv6', { '2001::': 23, '2001:db8::': 32, '2002::': 16, '3fff::': 20 });

const localName = /^[^.]*$|\.(localhost|local|internal|home\.arpa)$/;

function isPublicAddress(address: string): boolean {
  if (isIP(address) === 4) return !specialIpv4.check(address, 'ipv4');
  return isIP(address) === 6 && globalIpv6.check(address, 'ipv6') && !specialIpv6.check(address, 'ipv6');
}

function hostOf({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$|\.+$/g, '');
}

/** Checks what can be told from the URL alone. `allowedHosts` are the operator's exceptions. */
export function isAllowedUrl(url: URL, allowedHosts: string[]): boolean {
  const host = hostOf(url);
  if (url.username || url.password) return false;
  if (allowedHosts.includes(host)) return url.protocol === 'https:' || url.protocol === 'http:';
  return url.protocol === 'https:' && (isIP(host) ? isPublicAddress(host) : !localName.test(host));
}

/** The addresses to connect to, or undefined if the URL is refused. A single non-public address refuses the URL. */
export async function allowedAddresses(
  url: URL,
  allowedHosts: string[],
  resolve: Resolver,
): Promise<LookupAddress[] | undefined> {
  if (!isAllowedUrl(url, allowedHosts)) return undefined;
  const host = hostOf(url);
  const addresses = isIP(host) ? [{ address: host, family: isIP(host) }] : await resolve(url.hostname);
  const isAllowed = allowedHosts.includes(host) || addresses.every(({ address }) => isPublicAddress(address));
  return isAllowed ? addresses : undefined;
}
