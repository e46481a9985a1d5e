import type { CustomerFlags, Duty, Role, Scope } from './abilities.ts';

/** A signed-in member of staff. A customer's account has both ids, a partner's one, an admin's none. */
export interface Actor {
  accountId: string;
  role: Role;
  duty: Duty;
  partnerId: string | null;
  customerId: string | null;
  customerFlags?: CustomerFlags | null;
  /** Only an API key has scopes. */
  scopes?: Scope[];
}

/** Strips an actor down to its ids and codes, because a job's payload may hold no name, address or setting. */
export function actorForJob({ accountId, role, duty, partnerId, customerId }: Actor): Actor {
  return { accountId, role, duty, partnerId, customerId };
}

/** The company that a record belongs to: a partner, or with `customerId` one of its customers. */
export interface Owner {
  partnerId: string;
  customerId: string | null;
}

/** A test, and the tenants that its rows carry. */
export interface TestIds {
  partnerId: string;
  customerId: string;
  testId: string;
}
