import type { Attachment } from '../../../contract/files.ts';
import type { Page } from '../../../contract/paging.ts';
import { Problem } from '../../../contract/problems.ts';
import { can } from '../../../domain/access/abilities.ts';
import type { Actor } from '../../../domain/access/tenants.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { AuditSubject } from '../../platform/audit.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Download } from '../../platform/http/download.ts';
import type { Upload } from '../../platform/http/upload.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { type NamedCompany, requireOwner } from '../companies/owners.ts';
import { openFile, removeFile, storeFile } from './operations.ts';
import {
  type AttachmentView,
  findAttachment,
  insertAttachment,
  markOpened,
  pageAttachments,
  type StoredAttachment,
} from './queries.ts';

// Every attachment is served with this type, so that a browser neither shows nor runs it.
const contentType = 'application/octet-stream';

/** A company cannot delete what its seller sent, because the sender would lose its record of the delivery. */
function canDelete(actor: Actor, { customerId, recipient }: StoredAttachment): boolean {
  if (!can(actor, 'files.upload')) return false;
  if (actor.role === 'customer') return recipient === 'partner';
  return actor.role === 'admin' || customerId !== null;
}

function present(actor: Actor, { items, total }: Page<StoredAttachment>): Page<Attachment> {
  const presented = items.map((attachment) => ({
    ...attachment,
    createdAt: toTokyoIso(attachment.createdAt),
    openedAt: attachment.openedAt && toTokyoIso(attachment.openedAt),
    senderName: attachment.recipient === 'customer' ? attachment.partnerName : attachment.customerName,
    isForCaller: attachment.recipient === actor.role,
    canDelete: canDelete(actor, attachment),
  }));
  return { items: presented, total };
}

function about({ id, partnerId, customerId }: StoredAttachment): AuditSubject {
  return { partnerId, customerId, targetId: id };
}

export function listAttachments(
  context: StaffContext,
  company: NamedCompany,
  query: AttachmentView,
): Promise<Page<Attachment>> {
  return context.transaction(async (tx) => {
    const owner = await requireOwner(tx, company);
    return present(context.actor, await pageAttachments(tx, owner, query));
  });
}

export async function attach(
  context: StaffContext,
  company: NamedCompany,
  { name, bytes }: Upload,
): Promise<{ id: string }> {
  const owner = await context.transaction((tx) => requireOwner(tx, company));
  const recipient = owner.customerId && context.actor.role !== 'customer' ? 'customer' : 'partner';
  const file = { ...owner, purpose: 'attachment', name, contentType, content: bytes };

  return storeFile(context, file, async (tx, id) => {
    await insertAttachment(tx, { ...owner, id, recipient });
    await context.audit(tx, { ...owner, targetId: id });
    return { id };
  });
}

export async function downloadAttachment(context: StaffContext, id: string): Promise<Download> {
  const attachment = orNotFound(await context.transaction((tx) => findAttachment(tx, id)));
  // The file is opened first, so that one which storage cannot deliver is not marked as read.
  const content = orNotFound(await openFile(context, id));
  try {
    await context.transaction(async (tx) => {
      if (attachment.recipient === context.actor.role) await markOpened(tx, id, context.now());
      await context.audit(tx, about(attachment));
    });
  } catch (error) {
    content.destroy();
    throw error;
  }
  return { contentType, content, size: attachment.size, fileName: attachment.name };
}

export function deleteAttachment(context: StaffContext, id: string): Promise<void> {
  return context.transaction(async (tx) => {
    const attachment = orNotFound(await findAttachment(tx, id));
    if (!canDelete(context.actor, attachment)) throw new Problem('forbidden');
    if (!(await removeFile(context, tx, id))) throw new Problem('not_found');
    await context.audit(tx, about(attachment));
  });
}
