import { createServer, type Server } from 'node:http';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Database } from './database/database.ts';

export interface Metrics {
  observeRequest(labels: { method: string; route: string; status: number }, seconds: number): void;
  /** Starts a queue's counters at 0. A counter that first appears at 1 has not risen, so alerts would miss it. */
  startCounting(queue: string): void;
  countJob(labels: { queue: string; outcome: 'done' | 'failed' }): void;
  observeQueue(name: string, queue: { waitingCount: number }): void;
  /** Metrics have a server of their own, so that no proxy rule is needed to keep them private. */
  createServer(): Server;
}

export function createMetrics(db: Database): Metrics {
  const registry = new Registry();
  const registers = [registry];

  const requests = new Histogram({
    name: 'mochiaji_request_seconds',
    help: 'Time to answer a request',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.05, 0.2, 1, 5, 30],
    registers,
  });
  const jobs = new Counter({
    name: 'mochiaji_job_attempts_total',
    help: 'Attempts at jobs by this process',
    labelNames: ['queue', 'outcome'],
    registers,
  });
  const queues = new Map<string, { waitingCount: number }>();
  new Gauge({
    name: 'mochiaji_requests_waiting',
    help: 'Requests waiting for their turn',
    labelNames: ['lane'],
    registers,
    collect() {
      for (const [lane, { waitingCount }] of queues) this.set({ lane }, waitingCount);
    },
  });
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });
  gauge('mochiaji_database_waiting', 'Work waiting for a connection', () => db.load().waitingCount);
  gauge('mochiaji_database_wait_seconds', 'Its longest wait so far', () => db.load().longestWaitMs / 1000);
  gauge('mochiaji_saves_waiting', 'Answer saves waiting for a connection', () => db.load().waitingSaveCount);

  return {
    observeRequest: (labels, seconds) => requests.observe(labels, seconds),
    startCounting(queue) {
      for (const outcome of ['done', 'failed']) jobs.inc({ queue, outcome }, 0);
    },
    countJob: (labels) => jobs.inc(labels),
    observeQueue: (name, queue) => queues.set(name, queue),
    createServer() {
      collectDefaultMetrics({ register: registry });
      return createServer(async (request, response) => {
        if (request.url !== '/metrics') response.writeHead(404).end();
        else response.setHeader('content-type', registry.contentType).end(await registry.metrics());
      });
    },
  };
}
