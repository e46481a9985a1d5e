import type { Actor } from '../../domain/access/tenants.ts';
import {
  finishPart,
  type MadeExaminee,
  type MadePartner,
  makeCustomer,
  makeExaminee,
  makeTest,
} from './factories.ts';
import type { TestApp } from './test-app.ts';

/** A customer with something of everything: a test, and an examinee who has finished it. */
export async function makeTenant(app: TestApp, partner?: MadePartner) {
  const customer = await makeCustomer(app, partner);
  const test = await makeTest(app, { seats: 30, showsResult: true }, customer);
  const examinee = await makeExaminee(app, test);
  await finishPart(examinee);
  return { partner: customer.partner, customer, test, examinee };
}

export type Tenant = Awaited<ReturnType<typeof makeTenant>>;

export interface Scene {
  app: TestApp;
  /** The tenant that the request aims at, which may or may not be the caller's. */
  tenant: Tenant;
  /** The caller of a staff call. */
  actor: Actor;
  /** The caller of an examinee's call: signed in, with nothing started. */
  examinee: MadeExaminee;
}

/**
 * For the access test: a request that succeeds for a caller who is allowed. A feature lists them by call name
 * in its `access.test-support.ts`. A call needs none if all it takes is a partner, customer, test or examinee.
 */
export type Examples = Record<string, (scene: Scene) => object | Promise<object>>;
