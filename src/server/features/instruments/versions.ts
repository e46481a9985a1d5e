import { Problem } from '../../../contract/problems.ts';
import type { InstrumentVersion, ListedVersion } from '../../../contract/publishing.ts';
import { formCountOf } from '../../../domain/delivery/deliveries.ts';
import type { Scale } from '../../../domain/instruments/pack-scale.ts';
import { hasPointsKey } from '../../../domain/instruments/questions.ts';
import { packPictures } from '../../../domain/instruments/read-pack.ts';
import { reportsOf } from '../../../domain/reports/catalogue.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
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
