import type { FastifyInstance } from 'fastify';
import { calls } from '../../contract/calls.ts';
import { addDays } from '../../domain/time/plain-date.ts';
import { tokyoDate, tokyoInstant } from '../../domain/time/tokyo.ts';
import { type Client, inProcessClient } from '../../server/in-process-client.ts';

export interface Stage {
  server: FastifyInstance;
  /** Sets the server's clock, so that the sittings have a past. */
  setClock(time: Date): void;
  password: string;
}

export interface Step {
  at: Date;
  run(): Promise<void>;
}

export async function signInAs({ server, password }: Stage, loginId: string): Promise<Client> {
  const { token } = await inProcessClient(server).call(calls.signIn, { body: { loginId, password } });
  return inProcessClient(server, token);
}

/** Moves the clock first, since a sign-in does not outlast a day. */
export function signInAt(stage: Stage, time: Date, loginId: string): Promise<Client> {
  stage.setClock(time);
  return signInAs(stage, loginId);
}

export function dayFromToday(days: number, time: string): Date {
  return tokyoInstant(addDays(tokyoDate(new Date()), days), time);
}
