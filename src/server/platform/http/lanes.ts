import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Tenant } from '../jobs/queue.ts';
import type { Services } from '../services.ts';
import { bulkPlaces, spareCores } from '../threads.ts';
import { type Caller, FairQueue, type Places } from './fair-queue.ts';
import { unavailable } from './overload.ts';
import { sourceOf } from './source.ts';

/** The queues in which requests wait their turn. docs/limits.md describes each. */
type Lanes = Record<keyof ReturnType<typeof placesFor>, FairQueue>;

declare module 'fastify' {
  interface FastifyInstance {
    lanes: Lanes;
  }
}

/** For a lane whose places cost little. A limit in all would let a few slow senders stop everyone. */
function each(company: number, partner: number, waiting: number): Places {
  return { company, partner, all: Number.POSITIVE_INFINITY, waiting };
}

function placesFor(connections: number) {
  return {
    // By network address. A school's examinees all come from one.
    source: each(16, 16, 2000),
    largeBody: each(8, 8, 100),
    // Apart from `source`, since logos and pictures may wait for a bucket that is down.
    publicFile: each(16, 16, 2000),
    // By the work that the contract declares.
    light: {
      ...each(Math.max(2, Math.ceil(connections / 5)), Math.max(3, Math.ceil(connections / 2)), 200),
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
    // Held for as long as the caller takes to send or to receive.
    upload: each(4, 12, 50),
    download: each(32, 96, 300),
    alias: each(2, 4, 50),
  } satisfies Record<string, Places>;
}

export function openLanes(server: FastifyInstance, { settings, metrics }: Services): void {
  const lanes = Object.entries(placesFor(settings.databaseConnections)).map(([name, places]) => {
    const lane = new FairQueue(places);
    metrics.watchLane(name, lane);
    return [name, lane];
  });
  server.decorate('lanes', Object.fromEntries(lanes));
}

export function tenantCaller({ partnerId, customerId }: Tenant): Caller {
  const partner = partnerId ?? 'publisher';
  return [partner, customerId ?? partner];
}

export function addressCaller(address: string): Caller {
  const source = sourceOf(address);
  return [source, source];
}

/** An examinee's token is checked only as the call acts. Until then all examinees count as one partner's. */
export function examineeCaller(address: string): Caller {
  return ['examinees', sourceOf(address)];
}

/** Nobody reads it. As a problem it is not logged as a failure of ours. */
const callerGone = unavailable();

/** Aborted when the reply has been sent, or its caller has gone. */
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
