import type { Actor } from '../../domain/access/tenants.ts';
import type { AuditSubject } from './audit.ts';
import { insertAuditEvent } from './audit.ts';
import type { Sql } from './database/tables.ts';
import type { Services } from './services.ts';

export interface Context extends Services {
  address: string | null;
  /** Logs the call's event inside the transaction that does the work: both happen, or neither. */
  audit(tx: Sql, subject: AuditSubject): Promise<void>;
}

/** What a call and the jobs that it causes have in common. */
export interface ActorServices extends Services {
  /** `db.as` for this actor. */
  transaction<Result>(work: (tx: Sql) => Promise<Result>): Promise<Result>;
}

export interface StaffContext extends Context, ActorServices {
  actor: Actor;
  /** Identifies the current sign-in. */
  tokenHash: Buffer;
}

/** The token is not checked yet: each of the examinee's statements checks it as it reads or writes. */
export interface ExamContext extends Context {
  tokenHash: Buffer;
}

interface Origin {
  event: string | null;
  address: string | null;
}

export function createContext(services: Services, { event, address }: Origin): Context {
  return {
    ...services,
    address,
    audit(tx, { isPreview, ...subject }) {
      if (!event) throw new Error('This call declares no audit event');
      if (isPreview) return Promise.resolve();
      return insertAuditEvent(tx, { event, at: services.now(), address, ...subject });
    },
  };
}

export function withActor(context: Context, actor: Actor, tokenHash: Buffer): StaffContext {
  return {
    ...context,
    actor,
    tokenHash,
    transaction: (work) => context.db.as(actor, work),
    audit: (tx, subject) => context.audit(tx, { accountId: actor.accountId, ...subject }),
  };
}
