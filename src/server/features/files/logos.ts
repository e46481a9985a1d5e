import { buffer } from 'node:stream/consumers';
import { urlOf } from '../../../contract/call.ts';
import { fileCalls } from '../../../contract/files.ts';
import { Problem } from '../../../contract/problems.ts';
import type { Owner } from '../../../domain/access/tenants.ts';
import type { ActorServices, StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { lockByName } from '../../platform/database/transaction.ts';
import type { Download } from '../../platform/http/download.ts';
import type { Upload } from '../../platform/http/upload.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import type { Services } from '../../platform/services.ts';
import { type NamedCompany, requireOwner } from '../companies/owners.ts';
import { openFile, removeFile, storeFile } from './operations.ts';
import { findLogoId, findStoredFile, insertLogo, type StoredFile } from './queries.ts';

interface Logo {
  url: string | null;
}

function present(id: string | undefined): Logo {
  return { url: id ? urlOf(fileCalls.getLogoPicture, { params: { id } }) : null };
}

async function clearLogo(context: StaffContext, tx: Sql, owner: Owner): Promise<void> {
  // The lock is by name, because there may be no row yet.
  await lockByName(tx, `logo of ${owner.customerId ?? owner.partnerId}`);
  const id = await findLogoId(tx, owner);
  if (id) await removeFile(context, tx, id);
}

export function getLogo(context: StaffContext, company: NamedCompany): Promise<Logo> {
  return context.transaction(async (tx) => present(await findLogoId(tx, await requireOwner(tx, company))));
}

async function fitLogo(
  { threads }: Services,
  upload: Upload,
): Promise<{ contentType: string; bytes: Uint8Array }> {
  const logo = await threads.run('fitLogo', upload.bytes);
  if (logo.outcome === 'invalid') throw new Problem('image_invalid');
  if (logo.outcome === 'tooManyPixels')
    throw new Problem('image_too_many_pixels', { maxPixels: logo.maxPixels });
  return logo;
}

export async function previewLogo(context: StaffContext, upload: Upload): Promise<{ url: string }> {
  const { contentType, bytes } = await fitLogo(context, upload);
  await context.transaction((tx) => context.audit(tx, { partnerId: context.actor.partnerId }));
  return { url: `data:${contentType};base64,${Buffer.from(bytes).toString('base64')}` };
}

export async function setLogo(context: StaffContext, company: NamedCompany, upload: Upload): Promise<Logo> {
  const owner = await context.transaction((tx) => requireOwner(tx, company));
  const { contentType, bytes } = await fitLogo(context, upload);
  const file = { ...owner, purpose: 'logo', name: upload.name, contentType, content: bytes };
  return storeFile(context, file, async (tx, id) => {
    await clearLogo(context, tx, owner);
    await insertLogo(tx, { ...owner, id });
    await context.audit(tx, { ...owner, targetId: id });
    return present(id);
  });
}

export function removeLogo(context: StaffContext, company: NamedCompany): Promise<void> {
  return context.transaction(async (tx) => {
    const owner = await requireOwner(tx, company);
    await clearLogo(context, tx, owner);
    await context.audit(tx, owner);
  });
}

/** Serves a logo inline. No other stored file may be shown inline, because only logos are re-encoded by us. */
export async function showLogo(services: Services, file: StoredFile | undefined): Promise<Download> {
  if (file?.purpose !== 'logo') throw new Problem('not_found');
  return {
    contentType: file.contentType,
    content: orNotFound(await openFile(services, file.id)),
    size: file.size,
  };
}

export async function getLogoPicture(context: StaffContext, id: string): Promise<Download> {
  return showLogo(context, await context.transaction((tx) => findStoredFile(tx, id, context.now())));
}

/** Reads the logo for a partner's PDFs, which its customers may read too. Call it outside a transaction. */
export async function readPdfLogo(context: ActorServices, partnerId: string): Promise<Uint8Array | null> {
  const id = await context.transaction((tx) => findLogoId(tx, { partnerId, customerId: null }));
  const content = id && (await openFile(context, id));
  return content ? buffer(content) : null;
}
