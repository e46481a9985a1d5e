import { once } from 'node:events';
import type { App } from '../server/app.ts';
import { StartError } from '../server/platform/start-error.ts';

/** Connections are closed this long after a stop signal, so that a stalled download cannot hold up the stop. */
const drainMs = 15_000;

/** The process exits after this long: calls have had 15 seconds and jobs 10, so whatever remains is stuck. */
const stopMs = 28_000;

function throwListenError(error: NodeJS.ErrnoException, host: string, port: number, prefix = ''): never {
  throw new StartError(
    `${host}:${port} で待ち受けできません（${error.code}）。${prefix}PORT または ${prefix}HOST を変更してください。`,
  );
}

async function openPorts({ server, services }: App): Promise<void> {
  const { host, port, metricsHost, metricsPort } = services.settings;
  await server.listen({ host, port }).catch((error) => throwListenError(error, host, port));
  if (!metricsPort) return;

  const metrics = services.metrics.createServer().listen(metricsPort, metricsHost).unref();
  server.server.once('close', () => metrics.close());
  await once(metrics, 'listening').catch((error) =>
    throwListenError(error, metricsHost, metricsPort, 'METRICS_'),
  );
}

async function stop({ server: { server }, services: { log }, close }: App): Promise<void> {
  // A connection that was busy at the signal would otherwise be kept alive afterwards.
  setInterval(() => server.closeIdleConnections(), 100);
  setTimeout(() => server.closeAllConnections(), drainMs);
  setTimeout(() => {
    log.error('The server did not stop in time, and is ended');
    process.exit(1);
  }, stopMs);

  await close().catch((error) => {
    log.error({ err: error }, 'The server did not stop cleanly');
    process.exitCode = 1;
  });
  // A socket to a silent mail server or bucket would keep the process alive.
  process.exit();
}

/** Serves until SIGINT or SIGTERM, and then lets the calls in progress end. */
export async function listen(app: App): Promise<void> {
  await openPorts(app).catch(async (error) => {
    await app.close();
    throw error;
  });

  let isStopping = false;
  // Not `once`: under npm, Ctrl+C arrives twice, and the second would cut the first short.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      if (!isStopping) void stop(app);
      isStopping = true;
    });
  }
}
