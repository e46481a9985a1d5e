import type { User } from '../../contract/accounts.ts';
import type { Call } from '../../contract/call.ts';
import type { Credentials } from '../platform/http/credentials.ts';
import type { Api } from './api.ts';
import type { Payload } from './payload.ts';

interface OpenContext {
  api: Api;
  sent: Payload;
  credentials: Credentials;
}

export interface AliasContext extends OpenContext {
  user: User;
}

interface OpenAlias {
  isOpen: true;
  standsFor: Call[];
  handle(context: OpenContext): Promise<unknown>;
}

interface StaffAlias {
  isOpen?: false;
  /** Whoever may make one of these calls may use the alias. With an empty list, anyone who is signed in may. */
  standsFor: Call[];
  /** The alias takes a multipart form with a file under this name, within the first call's upload limits. */
  fileField?: string;
  /** Gives the reply: a string goes out as plain text, undefined as `{}`, and anything else as JSON. */
  handle(context: AliasContext): Promise<unknown>;
}

/** One of the specification's paths. It translates the request and makes the contract's calls as its caller. */
export type Alias = OpenAlias | StaffAlias;

export type Aliases = Record<`${'GET' | 'POST'} /api/${string}`, Alias>;
