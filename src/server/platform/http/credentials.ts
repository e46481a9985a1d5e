import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { browserHeader, testKeyHeader } from '../../../contract/call.ts';
import { Problem } from '../../../contract/problems.ts';
import { knownBrowserMs } from '../../../domain/access/throttle.ts';
import { hashToken, newToken } from '../tokens.ts';

/** Staff have one cookie, and each test its own, so that two tests can be open side by side. */
type Realm = 'staff' | { testKey: string };

/** A request's token, from its Authorization header or its cookie. */
export class Credentials {
  readonly #request: FastifyRequest;
  readonly #reply: FastifyReply;
  readonly #secure: boolean;
  #drawnBrowserToken: string | undefined;

  constructor(request: FastifyRequest, reply: FastifyReply, baseUrl: string) {
    this.#request = request;
    this.#reply = reply;
    this.#secure = baseUrl.startsWith('https:');
  }

  /** The test that an exam page says it belongs to. A download can send no header, so its address says it. */
  get examRealm(): Realm {
    const { k } = this.#request.query as { k?: unknown };
    const testKey = String(this.#request.headers[testKeyHeader] ?? k ?? '');
    return { testKey: /^\w{1,64}$/.test(testKey) ? testKey : '' };
  }

  token(realm: Realm): string | undefined {
    const { authorization } = this.#request.headers;
    const bearer = authorization && /^Bearer +(\S+)$/i.exec(authorization)?.[1];
    if (bearer) return bearer;

    const cookie = this.#request.cookies[this.#cookieName(realm)];
    const isRead = this.#request.method === 'GET' || this.#request.method === 'HEAD';
    if (cookie && !isRead && !this.#fromOurPages) throw new Problem('cross_site_request');
    return cookie;
  }

  /** Sets the cookie, and gives the token for the reply's body unless a page is asking. */
  grant(realm: Realm, token: string): string | undefined {
    this.#reply.setCookie(this.#cookieName(realm), token, this.#cookieOptions);
    return this.#fromOurPages ? undefined : token;
  }

  clear(realm: Realm): void {
    const name = this.#cookieName(realm);
    if (this.#request.cookies[name]) this.#reply.clearCookie(name, this.#cookieOptions);
  }

  /** Names the browser across sign-ins, and signs nobody in. Null for a program. */
  get browserHash(): Buffer | null {
    return this.#fromOurPages ? hashToken(this.#browserToken) : null;
  }

  /** Sets or renews the cookie behind `browserHash`. It outlasts signing out. */
  markBrowser(): void {
    if (!this.#fromOurPages) return;
    const options = { ...this.#cookieOptions, maxAge: knownBrowserMs / 1000 };
    this.#reply.setCookie(this.#cookieName('browser'), this.#browserToken, options);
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
    this.#drawnBrowserToken ??= newToken();
    return this.#drawnBrowserToken;
  }

  // Another origin's page cannot add a header without a preflight, and we allow none.
  get #fromOurPages(): boolean {
    return browserHeader in this.#request.headers;
  }

  get #cookieOptions(): CookieSerializeOptions {
    return { path: '/', httpOnly: true, sameSite: 'strict', secure: this.#secure };
  }

  // The prefix stops a neighbouring subdomain from planting a cookie.
  #cookieName(realm: Realm | 'browser'): string {
    return `${this.#secure ? '__Host-' : ''}mochiaji_${typeof realm === 'string' ? realm : `exam_${realm.testKey}`}`;
  }
}
