import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import http from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import type { WebhookFailure } from '../../../domain/webhooks/deliveries.ts';
import { allowedAddresses, type Resolver } from './address-rule.ts';

export interface Answer {
  status: number | null;
  failure: WebhookFailure | null;
}

interface Message {
  url: URL;
  headers: Record<string, string>;
  body: string;
}

const timeoutMs = 10_000;

/** The socket gets the very addresses that were checked, so a name cannot change its answer in between. */
function pinnedTo(addresses: LookupAddress[]): LookupFunction {
  return (_host, { all }, done) => {
    const [first] = addresses;
    // The callback is deferred, as in a real lookup, so that the socket has its listeners by then.
    setImmediate(() => (all || !first ? done(null, addresses) : done(null, first.address, first.family)));
  };
}

function postTo(addresses: LookupAddress[], { url, headers, body }: Message): Promise<Answer> {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(timeoutMs);
    const request = (url.protocol === 'https:' ? https : http).request(url, {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json', 'user-agent': 'Mochiaji' },
      agent: false,
      lookup: pinnedTo(addresses),
      signal,
    });
    const fail = (): void => resolve({ status: null, failure: signal.aborted ? 'timedOut' : 'unreachable' });
    request.on('response', (response) => {
      resolve({ status: response.statusCode ?? null, failure: null });
      response.destroy();
    });
    request.on('error', fail);
    // A reply that switches protocols ends with neither a response nor an error.
    request.on('close', fail);
    request.end(body);
  });
}

/** Sends one POST on a connection of its own. It follows no redirect, and reads nothing but the status. */
export async function post(
  message: Message,
  allowedHosts: string[],
  resolve: Resolver = (host) => lookup(host, { all: true }),
): Promise<Answer> {
  try {
    // The address is checked at every attempt, since the setting and the DNS records may have changed.
    const addresses = await allowedAddresses(message.url, allowedHosts, resolve);
    return addresses ? await postTo(addresses, message) : { status: null, failure: 'notPublic' };
  } catch {
    return { status: null, failure: 'unreachable' };
  }
}
