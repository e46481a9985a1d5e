import type { FastifyInstance, FastifyReply } from 'fastify';
import { type Caller, FairQueue, type Places, placesEach, unavailable } from '../fair-queue.ts';
import type { Services } from '../services.ts';
import { bulkPlaces, spareCores } from '../threads.ts';
import { sourceOf } from './source.ts';

/** The queues in which requests wait their turn. docs/operating/limits.md describes each. */
type RequestQueues = Record<keyof ReturnType<typeof placesFor>, FairQueue>;

declare module 'fastify' {
  interface FastifyInstance {
    queues: RequestQueues;
  }
}

function placesFor(connections: number) {
  return {
    // These count by network address. The limits are high, because a school's examinees all share one address.
    source: placesEach(16, 16, 2000),
    largeBody: placesEach(8, 8, 100),
    // Public files queue apart from `source`, since logos and pictures may wait for a bucket that is down.
    publicFile: placesEach(16, 16, 2000),
    // Token checks count by address and then by token, since companies share an address behind an untrusted proxy.
    staffToken: { ...placesEach(2, 16, 2000), partnerWaiting: 2000 },
    // A call waits in one of these three, by the `work` that its contract declares.
    light: {
      ...placesEach(Math.max(2, Math.ceil(connections / 5)), Math.max(3, Math.ceil(connections / 2)), 200),
      isPaced: true,
    },
    document: {
      company: spareCores,
      partner: spareCores + 1,
      all: spareCores + 3,
      waiting: 300,
      isPaced: true,
    },
    bulk: { company: 1, partner: bulkPlaces / 2, all: bulkPlaces, waiting: 20, isPaced: true },
    // These places are held for as long as the caller takes to send or to receive.
    upload: placesEach(4, 12, 50),
    download: placesEach(32, 96, 300),
    alias: placesEach(2, 4, 50),
  } satisfies Record<string, Places>;
}

export function openRequestQueues(server: FastifyInstance, { settings, metrics }: Services): void {
  const queues = Object.entries(placesFor(settings.databaseConnections)).map(([name, places]) => {
    const queue = new FairQueue(places);
    metrics.observeQueue(name, queue);
    return [name, queue];
  });
  server.decorate('queues', Object.fromEntries(queues));
}

export function addressCaller(address: string, token = ''): Caller {
  return [sourceOf(address), token];
}

/** An examinee's token is checked only as the call acts. Until then all examinees count as one partner's. */
export function examineeCaller(address: string): Caller {
  return ['examinees', sourceOf(address)];
}

/** The abort reason when a caller has gone. It is a `Problem`, so that it is not logged as our failure. */
const callerGone = unavailable();

/** Gives a signal that is aborted when the reply has been sent or the caller has gone. */
export function whileOpen({ raw: response, request }: FastifyReply): AbortSignal {
  const { socket } = request.raw;
  const controller = new AbortController();
  function close(): void {
    socket.off('close', close);
    controller.abort(callerGone);
  }
  // A pipelined request's response is not told that the connection has closed.
  socket.once('close', close);
  response.once('close', close);
  if (socket.destroyed) close();
  return controller.signal;
}
