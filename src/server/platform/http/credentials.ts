import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { browserHeader, newPage, ownerHeader, ownerParam, testKeyHeader } from '../../../contract/call.ts';
import { Problem } from '../../../contract/problems.ts';
import { knownBrowserMs } from '../../../domain/access/throttle.ts';
import { hashToken, newToken } from '../tokens.ts';

/** Staff have one cookie, and each test its own, so that two tests can be open side by side. */
type Realm = 'staff' | { testKey: string };

interface Grant {
  /** Identifies the person across their sign-ins. Their pages must send it from then on. */
  owner?: string;
  /** The cookie also works over plain http, whatever the public address is. */
  allowsHttp?: boolean;
}

/** A cookie's value is these fields, joined with dots. A program's cookie holds only the token. */
interface SignInCookie {
  token: string;
  owner: string | undefined;
  /** The serial counts up across a browser's exam cookies, so that the oldest can be found. */
  serial: number;
}

function parseCookie(value: string): SignInCookie {
  const [token = '', owner, serial] = value.split('.');
  return { token, owner, serial: Number(serial) || 0 };
}

/** A program's cookie names no owner, so a page that opens on it gets one derived from the token. */
function ownerOf({ token, owner }: Omit<SignInCookie, 'serial'>): string {
  return owner ?? hashToken(`owner ${token}`).toString('hex', 0, 8);
}

/** This many exam cookies make about 2.5 kB. Proxies refuse a request whose header passes 8 kB. */
const maxExamCookies = 20;

// The prefix stops a neighbouring subdomain from planting a cookie. Browsers take it only over https.
const securePrefix = '__Host-';

function plainName(realm: Realm | 'browser'): string {
  return `mochiaji_${typeof realm === 'string' ? realm : `exam_${realm.testKey}`}`;
}

function optionsFor(name: string): CookieSerializeOptions {
  return { path: '/', httpOnly: true, sameSite: 'strict', secure: name.startsWith(securePrefix) };
}

/** A request's token, from its Authorization header or its cookie. */
export class Credentials {
  readonly #request: FastifyRequest;
  readonly #reply: FastifyReply;
  readonly #secure: boolean;
  #newBrowserToken: string | undefined;

  constructor(request: FastifyRequest, reply: FastifyReply, baseUrl: string) {
    this.#request = request;
    this.#reply = reply;
    this.#secure = baseUrl.startsWith('https:');
  }

  /** The test that an exam page says it belongs to. */
  get examRealm(): Realm {
    const testKey = this.#stated(testKeyHeader, 'k') ?? '';
    return { testKey: /^\w{1,64}$/.test(testKey) ? testKey : '' };
  }

  /** Gives the request's token. Nothing else does, so every use of a cookie is checked against the page's owner. */
  token(realm: Realm): string | undefined {
    const { authorization } = this.#request.headers;
    const bearer = authorization && /^Bearer +(\S+)$/i.exec(authorization)?.[1];
    if (bearer) return bearer;

    const value = this.#cookieNames(realm)
      .map((name) => this.#request.cookies[name])
      .find(Boolean);
    if (!value) return undefined;
    const cookie = parseCookie(value);
    this.#requireOwnPage(cookie);
    return cookie.token;
  }

  /** Sets the cookie, and gives the token for the reply's body unless a page is asking. */
  grant(realm: Realm, token: string, { owner, allowsHttp }: Grant = {}): string | undefined {
    const name = allowsHttp ? plainName(realm) : this.#cookieName(realm);
    for (const other of this.#cookieNames(realm)) if (other !== name) this.#remove(other);
    const serial = realm === 'staff' ? 0 : this.#makeRoomFor(realm);

    // A program that keeps cookies has no pages to tell apart, and is not asked to name one.
    const named = ownerHeader in this.#request.headers ? owner : undefined;
    this.#reply.setCookie(name, named ? [token, named, serial].join('.') : token, optionsFor(name));
    this.#reply.header(ownerHeader, ownerOf({ token, owner: named }));
    return this.#fromOurPages ? undefined : token;
  }

  clear(realm: Realm): void {
    for (const name of this.#cookieNames(realm)) this.#remove(name);
  }

  /** Identifies the browser across sign-ins, without signing anyone in. It is null for a program. */
  get browserHash(): Buffer | null {
    return this.#fromOurPages ? hashToken(this.#browserToken) : null;
  }

  /** Sets or renews the cookie behind `browserHash`. It outlasts signing out. */
  markBrowser(): void {
    if (!this.#fromOurPages) return;
    const name = this.#cookieName('browser');
    this.#reply.setCookie(name, this.#browserToken, { ...optionsFor(name), maxAge: knownBrowserMs / 1000 });
  }

  /** A proxy forwarded the request, but TRUST_PROXY does not name it, so its address stands for every caller. */
  get hasUntrustedProxy(): boolean {
    const { headers, ip } = this.#request;
    const forwarded = headers['x-forwarded-for']?.toString().split(',');
    return forwarded !== undefined && !forwarded.some((address) => address.trim() === ip);
  }

  get #browserToken(): string {
    const sent = this.#request.cookies[this.#cookieName('browser')];
    if (sent && /^[\w-]{43}$/.test(sent)) return sent;
    this.#newBrowserToken ??= newToken();
    return this.#newBrowserToken;
  }

  // Another origin's page cannot add a header without a preflight, and we allow none.
  get #fromOurPages(): boolean {
    return browserHeader in this.#request.headers;
  }

  /** Reads a header, or the query parameter that stands in for it in a link. */
  #stated(header: string, param: string): string | undefined {
    const value = this.#request.headers[header] ?? (this.#request.query as Record<string, unknown>)[param];
    return value === undefined ? undefined : String(value);
  }

  #requireOwnPage(cookie: SignInCookie): void {
    const isRead = this.#request.method === 'GET' || this.#request.method === 'HEAD';
    if (!isRead && !this.#fromOurPages) throw new Problem('cross_site_request');

    const stated = this.#stated(ownerHeader, ownerParam);
    if (stated === undefined) {
      // A bookmark or a typed address comes from no page, and is the act of whoever is signed in.
      const isFromPage = this.#fromOurPages || this.#request.headers['sec-fetch-site'] === 'same-origin';
      if (cookie.owner && isFromPage) throw new Problem('page_unnamed');
    } else if (stated === newPage && isRead) {
      this.#reply.header(ownerHeader, ownerOf(cookie));
    } else if (stated !== ownerOf(cookie)) {
      throw new Problem('signed_in_as_other');
    }
  }

  /** Removes the oldest of the other tests' cookies, and gives the new one's serial. */
  #makeRoomFor(realm: Realm): number {
    const own = this.#cookieNames(realm);
    const oldestFirst = Object.entries(this.#request.cookies)
      .filter(([name]) => name.includes(plainName({ testKey: '' })) && !own.includes(name))
      .map(([name, value = '']) => ({ name, serial: parseCookie(value).serial }))
      .sort((a, b) => a.serial - b.serial);
    for (const { name } of oldestFirst.slice(0, 1 - maxExamCookies)) this.#remove(name);
    return (oldestFirst.at(-1)?.serial ?? 0) + 1;
  }

  #remove(name: string): void {
    if (this.#request.cookies[name]) this.#reply.clearCookie(name, optionsFor(name));
  }

  #cookieName(realm: Realm | 'browser'): string {
    return (this.#secure ? securePrefix : '') + plainName(realm);
  }

  /** Lists a realm's cookie names, the preferred one first. Only a test's cookie is ever granted for plain http. */
  #cookieNames(realm: Realm): string[] {
    const usual = this.#cookieName(realm);
    return this.#secure && realm !== 'staff' ? [usual, plainName(realm)] : [usual];
  }
}
