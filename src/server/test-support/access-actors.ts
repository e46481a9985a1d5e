import { duties } from '../../domain/access/abilities.ts';
import { makeActor } from './accounts.ts';
import { makeTenant } from './tenants.ts';
import type { TestApp } from './test-app.ts';

/** For the access tests: three tenants, an account of every role and duty, and which tenants each role reaches. */
export async function makeAccessActors(app: TestApp) {
  const own = await makeTenant(app);
  const sibling = await makeTenant(app, own.partner);
  const foreign = await makeTenant(app);
  const tenants = { own, sibling, foreign };
  const reach = { admin: [own, sibling, foreign], partner: [own, sibling], customer: [own] };

  const actors = [await makeActor(app, { role: 'admin', duty: 'owner', partnerId: null, customerId: null })];
  for (const duty of duties) {
    actors.push(await makeActor(app, { role: 'partner', duty, partnerId: own.partner.id, customerId: null }));
    actors.push(
      await makeActor(app, {
        role: 'customer',
        duty,
        partnerId: own.partner.id,
        customerId: own.customer.id,
      }),
    );
  }
  for (const { accountId, role } of actors.filter((actor) => actor.duty === 'viewer')) {
    for (const { partner, customer, test } of reach[role]) {
      const assignment = { accountId, testId: test.id, partnerId: partner.id, customerId: customer.id };
      await app.sql.insertInto('testViewers').values(assignment).execute();
    }
  }

  /** Gives a function that lists the events logged from now on. */
  async function watchAudit() {
    const events = app.sql.selectFrom('auditEvents');
    const last = await events
      .select('position')
      .orderBy('position', 'desc')
      .limit(1)
      .executeTakeFirstOrThrow();
    const later = events.select('event').where('position', '>', last.position).orderBy('position');
    return async () => (await later.execute()).map(({ event }) => event);
  }

  return { own, sibling, foreign, tenants, reach, actors, watchAudit };
}
