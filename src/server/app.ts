import type { FastifyInstance } from 'fastify';
import { serveAliases, serveRawDataAddress } from './compat/serve.ts';
import { ensureAdmin } from './features/accounts/first-admin.ts';
import { authenticateStaffOrKey } from './features/accounts/sign-in.ts';
import { serveApiReference } from './features/api-reference/serve.ts';
import { resumeAfterRestore } from './features/backups/resume.ts';
import { withdrawBatches, withdrawSummaryBatches } from './features/batches/operations.ts';
import { installPacks } from './features/instruments/install.ts';
import { mailOnFinish, mailOnStart } from './features/invitations/seat-events.ts';
import { copyMailing } from './features/invitations/settings-queries.ts';
import { journaled } from './features/journal/write.ts';
import { deleteUploadsWithFields } from './features/rosters/history.ts';
import { renameChoicesInViews } from './features/screening/views.ts';
import { resumeLapsedSeats } from './features/sittings/deadline-queries.ts';
import { announceFinish } from './features/webhooks/queue.ts';
import { serveWeightSample } from './features/weights/sample.ts';
import { featureJobs } from './jobs.ts';
import { migrations } from './migrations/migrations.ts';
import { openDatabase } from './platform/database/database.ts';
import { offerCopies } from './platform/database/live-copy.ts';
import { connect, embeddedFolder } from './platform/database/pool.ts';
import { embeddedUpkeep } from './platform/database/upkeep.ts';
import { createEventBus, type EventHandlers } from './platform/events.ts';
import { createServer } from './platform/http/server.ts';
import { idempotent } from './platform/idempotency/idempotent.ts';
import { startJobs } from './platform/jobs/runner.ts';
import { createLog } from './platform/log.ts';
import { createMailer } from './platform/mailer.ts';
import { createMetrics } from './platform/metrics.ts';
import type { Services } from './platform/services.ts';
import type { Settings } from './platform/settings.ts';
import { openStorage } from './platform/storage/open-storage.ts';
import { startThreads } from './platform/threads.ts';
import { routes } from './routes.ts';

/** Every effect that one feature has on a later one. An event's handlers run in the order given. */
const eventHandlers: EventHandlers<Services> = {
  fieldsDeleted: [deleteUploadsWithFields],
  choicesRenamed: [(_, tx, event) => renameChoicesInViews(tx, event)],
  testCopied: [({ now }, tx, { originalId, testId }) => copyMailing(tx, originalId, testId, now())],
  testExtended: [({ now }, tx, test) => resumeLapsedSeats(tx, now(), test)],
  reportsChanged: [withdrawBatches],
  summariesChanged: [withdrawSummaryBatches],
  seatStarted: [mailOnStart],
  seatFinished: [mailOnFinish, announceFinish],
};

export interface App {
  /** The server is ready, but not yet listening. */
  server: FastifyInstance;
  services: Services;
  /** The first admin's password, set only by the start that generated it. */
  drawnAdminPassword: string | undefined;
  close(): Promise<void>;
}

/** `now` replaces the database's clock, for tests and the demo. */
export async function createApp(settings: Settings, now?: () => Date): Promise<App> {
  const closers: (() => unknown)[] = [];
  const close = async (): Promise<void> => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };

  try {
    const log = createLog(settings);
    const connection = await connect(settings, log);
    closers.push(connection.close);
    const db = await openDatabase(connection, migrations);
    if (db.engine === 'pglite')
      closers.push(await offerCopies(embeddedFolder(settings), connection.pool, log));

    const threads = startThreads();
    closers.push(threads.stop);
    const jobs = await startJobs(
      connection,
      [...featureJobs, ...(db.engine === 'pglite' ? embeddedUpkeep : [])],
      log,
      { onlyEnqueues: settings.role === 'web' },
    );
    closers.push(jobs.stop);

    const services: Services = {
      settings,
      db,
      jobs,
      events: createEventBus(eventHandlers, () => services),
      storage: await openStorage(settings),
      threads,
      mailer: createMailer(settings),
      log,
      metrics: createMetrics(db),
      now: now ?? connection.now,
    };
    await installPacks(services);
    await resumeAfterRestore(services);
    if (settings.role !== 'web') await jobs.work(services);

    const hooks = { authenticate: authenticateStaffOrKey };
    const server = await createServer(services, routes.map(idempotent).map(journaled), hooks);
    closers.push(async () => server.close());
    if (settings.role !== 'worker') {
      await serveAliases(server, settings);
      serveRawDataAddress(server);
      serveWeightSample(server, services);
      serveApiReference(server, services);
    }
    await server.ready();

    // The admin is created last, so that no later failure can swallow a password that is shown only once.
    return { server, services, drawnAdminPassword: await ensureAdmin(services), close };
  } catch (error) {
    await close();
    throw error;
  }
}
