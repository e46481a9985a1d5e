import { sql } from 'kysely';
import type { SendOptions, WorkOptions } from 'pg-boss';
import type { Sql } from '../database/tables.ts';
import { type Tenant, tenantCaller } from '../fair-queue.ts';

interface QueueState {
  /** The priority of the job that runs next. */
  next: number | null;
  /** The priority of the company's last waiting job. */
  own: number | null;
  isRunning: boolean;
}

/** Each subquery reads one of pg-boss's indexes, so the cost does not grow with the queue. */
async function readQueueState(tx: Sql, queue: string, partner: string, company: string): Promise<QueueState> {
  const { rows } = await sql<QueueState>`
    select
      (
        select priority from pgboss.job
        where name = ${queue} and state < 'active' and not blocked and start_after <= pgboss.job_now()
        order by priority desc limit 1
      ) as next,
      (
        select priority from pgboss.job
        where name = ${queue} and singleton_key = ${company} and state < 'active' and started_on is null
        order by created_on desc, priority limit 1
      ) as own,
      exists (
        select from pgboss.job
        where name = ${queue} and group_id = ${partner} and state = 'active' and singleton_key = ${company}
      ) as "isRunning"
  `.execute(tx);
  return rows[0] as QueueState;
}

/**
 * Makes companies take turns in a queue. A job's priority is the round in which it runs: a company's first job
 * joins the current round, and each further one the round after, so a backlog delays only its own company.
 */
export async function fairSendOptions(tx: Sql, queue: string, tenant: Tenant): Promise<SendOptions> {
  const [partner, company] = tenantCaller(tenant);
  const { next, own, isRunning } = await readQueueState(tx, queue, partner, company);
  const currentRound = next ?? 0;
  return {
    priority: own === null ? currentRound : Math.min(currentRound, own - 1),
    // In a standard queue the key is only a label, and an indexed one.
    singletonKey: company,
    group: { id: partner, tier: own !== null || isRunning ? 'backlog' : 'first' },
  };
}

/**
 * Keeps places free while long jobs run, in all processes together. A partner and its customers get all
 * but one, and a company's backlog half, which leaves room for the partner's other customers.
 */
export function fairWorkOptions(places: number): Pick<WorkOptions, 'groupConcurrency'> {
  if (places === 1) return {};
  return { groupConcurrency: { default: places - 1, tiers: { backlog: Math.floor(places / 2) } } };
}
