import { sql } from 'kysely';
import { defineSchedule, type Job } from '../jobs/job.ts';
import type { Services } from '../services.ts';
import { system } from './system.ts';

/** Analyses tables that have doubled, so that plans follow. The sample is small, because saves wait meanwhile. */
async function analyseGrownTables(services: Services): Promise<void> {
  const { sql: db, transaction } = system(services);
  const { rows } = await sql<{ name: string }>`
    select relname as name from pg_class
    where relnamespace = 'public'::regnamespace and relkind = 'r'
      and pg_relation_size(oid) > (2 * relpages::bigint + 10) * 8192
  `.execute(db);
  for (const { name } of rows) {
    await transaction(async (tx) => {
      await sql`set local default_statistics_target = 10`.execute(tx);
      await sql`analyze ${sql.id(name)}`.execute(tx);
    });
  }
}

/** The embedded engine has no background processes, so these jobs do their work. */
export const embeddedUpkeep: Job[] = [
  // Without checkpoints the write-ahead log, and the recovery after a crash, would only grow.
  defineSchedule('database.checkpoint', '*/5 * * * *', async (services) => {
    await sql`checkpoint`.execute(system(services).sql);
  }),
  defineSchedule('database.analyse', '* * * * *', analyseGrownTables),
  defineSchedule('database.vacuum', '30 3 * * *', async (services) => {
    await sql`vacuum (analyze)`.execute(system(services).sql);
  }),
];
