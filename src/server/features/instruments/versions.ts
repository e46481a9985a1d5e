import type { Reply } from '../../../contract/call.ts';
import { Problem } from '../../../contract/problems.ts';
import type { InstrumentVersion, ListedVersion, publishingCalls } from '../../../contract/publishing.ts';
import { examplePack } from '../../../documents/packs/examples.ts';
import { workbookType } from '../../../documents/xlsx/write-workbook.ts';
import { drawOfForm, formCountOf } from '../../../domain/delivery/deliveries.ts';
import type { Kind } from '../../../domain/instruments/kinds.ts';
import type { Scale } from '../../../domain/instruments/pack-scale.ts';
import { hasPointsKey, questionsOf } from '../../../domain/instruments/questions.ts';
import { packPictures } from '../../../domain/instruments/read-pack.ts';
import type { PackFileType } from '../../../domain/instruments/versions.ts';
import { reportsOf } from '../../../domain/reports/catalogue.ts';
import { tokyoDate, toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Download } from '../../platform/http/download.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { freshPictureUrl, readPictures } from './pictures.ts';
import {
  findVersion,
  listAllVersions,
  lockCode,
  newestVersionOf,
  setRetiredAt,
  type Version,
} from './version-queries.ts';

function toListed({ pack, createdAt, ...version }: Version): ListedVersion {
  const { code, name, kind, isSample, items } = pack;
  const facts = { code, version: pack.version, name, kind, isSample, questionCount: items.length };
  return { ...version, ...facts, createdAt: toTokyoIso(createdAt) };
}

function toScale({ id, name, description, conversion, texts }: Scale): InstrumentVersion['scales'][number] {
  const form = conversion?.table ? 'table' : 'mean';
  return { id, name, description, conversion: conversion ? form : null, hasTexts: Boolean(texts) };
}

export async function listInstrumentVersions(context: StaffContext): Promise<{ items: ListedVersion[] }> {
  return { items: (await context.transaction(listAllVersions)).map(toListed) };
}

export async function loadVersion(context: StaffContext, id: string): Promise<Version> {
  return orNotFound(await context.transaction((tx) => findVersion(tx, id)));
}

/** Locks a version's code against publishing and retiring, and then reads the version again. */
export async function lockVersion(tx: Sql, id: string): Promise<Version> {
  await lockCode(tx, orNotFound(await findVersion(tx, id)).pack.code);
  return orNotFound(await findVersion(tx, id));
}

export async function getInstrumentVersion(context: StaffContext, id: string): Promise<InstrumentVersion> {
  const version = await loadVersion(context, id);
  const { pack } = version;
  const pictures = await readPictures(context, version);
  return {
    ...toListed(version),
    minutes: pack.guide.minutes,
    provenance: pack.provenance,
    model: pack.model,
    hasPointsKey: hasPointsKey(pack),
    formCount: formCountOf(pack),
    scales: pack.scales.map(toScale),
    reports: reportsOf(pack),
    pictures: packPictures(pack).map((name) => {
      const bytes = pictures[name];
      return { name, url: bytes ? freshPictureUrl(id, name, bytes) : null };
    }),
    newestVersion: await context.transaction((tx) => newestVersionOf(tx, pack.code)),
  };
}

export function setInstrumentRetired(context: StaffContext, id: string, isRetired: boolean): Promise<void> {
  return context.transaction(async (tx) => {
    const { state } = await lockVersion(tx, id);
    if (state === 'draft' || state === 'superseded') throw new Problem('version_not_newest');
    await setRetiredAt(tx, id, isRetired ? context.now() : null);
    await context.audit(tx, { targetId: id, ...(!isRetired && { event: 'instrument.reinstated' }) });
  });
}

export async function previewQuestions(
  context: StaffContext,
  id: string,
  form: number,
): Promise<Reply<typeof publishingCalls.previewQuestions>> {
  const { pack } = await loadVersion(context, id);
  const { name, choices, pageSizes } = pack;
  return { name, choices, pageSizes, questions: questionsOf(pack, drawOfForm(pack, form)) };
}

export async function previewReport(context: StaffContext, id: string, key: string): Promise<Download> {
  const { pack } = await loadVersion(context, id);
  const { name } = orNotFound(reportsOf(pack).find((report) => report.key === key));
  const order = { key, packs: [pack], issuedOn: tokyoDate(context.now()) };
  const { bytes } = await context.threads.run('renderSample', order);
  return { contentType: 'application/pdf', content: bytes, fileName: `出力例_${pack.code}_${name}.pdf` };
}

const contentTypes = { json: 'application/json; charset=utf-8', xlsx: workbookType };

export async function downloadPack(
  context: StaffContext,
  id: string,
  format: PackFileType,
): Promise<Download> {
  const { pack } = await loadVersion(context, id);
  const pictures = await readPictures(context, { id, pack });
  const content = await context.threads.run('writePackFile', { pack, pictures, format });
  await context.transaction((tx) => context.audit(tx, { targetId: id }));
  return {
    content,
    contentType: contentTypes[format],
    fileName: `${pack.code}_第${pack.version}版.${format}`,
  };
}

export async function downloadPackTemplate(
  { threads }: StaffContext,
  { kind, format }: { kind: Kind; format: PackFileType },
): Promise<Download> {
  const content = await threads.run('writePackFile', { pack: examplePack(kind), pictures: {}, format });
  return { content, contentType: contentTypes[format], fileName: `検査パックのひな形_${kind}.${format}` };
}
