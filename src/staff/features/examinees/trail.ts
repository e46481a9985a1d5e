import { useEffect } from 'react';
import { useLocation } from 'react-router';
import type { Request } from '../../../contract/call.ts';
import { examineeCalls } from '../../../contract/examinees.ts';
import type { Page } from '../../../contract/paging.ts';
import { screeningCalls } from '../../../contract/screening.ts';
import { pageOwner } from '../../ui/api/owner.ts';
import { send } from '../../ui/api/send.ts';

// The trail is the order of the table that was shown last, which a person's page follows with previous and next.
// It keeps the people as they stood, so that passing someone who was listed as undecided loses nobody's place.

export const listPageSize = 50;

const storageKey = 'mochiaji.trail';

/** The call that reads the table's rows. */
export type TrailSource =
  | { examinees: Request<typeof examineeCalls.listExaminees> }
  | { candidates: Request<typeof screeningCalls.searchCandidates> };

export interface Stop {
  id: string;
  testId: string;
  isErased: boolean;
}

export interface Trail {
  /** The table's path and query string. */
  address: string;
  source: TrailSource;
  /** How many rows the table had when it was shown. */
  total: number;
  /** How many rows stand before the first stop. */
  skipped: number;
  stops: Stop[];
}

export type Direction = 'previous' | 'next';

let latest: { owner: string; trail: Trail } | undefined;

export function keepTrail(trail: Trail): void {
  latest = { owner: pageOwner(), trail };
  try {
    sessionStorage.setItem(storageKey, JSON.stringify(latest));
  } catch {
    // Where storage is blocked, the trail lasts until the page is reloaded.
  }
}

export function lastTrail(): Trail | undefined {
  try {
    latest ??= JSON.parse(sessionStorage.getItem(storageKey) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
  return latest?.owner === pageOwner() ? latest.trail : undefined;
}

const stopOf = ({ id, testId, isErased }: Stop): Stop => ({ id, testId, isErased });

/** Makes a table's page the trail. Give no rows while those of another order or filter are still on show. */
export function useTrail(source: TrailSource, page: number, rows: Page<Stop> | undefined): void {
  const { pathname, search } = useLocation();
  useEffect(() => {
    if (!rows) return;
    const skipped = (page - 1) * listPageSize;
    keepTrail({
      address: pathname + search,
      source,
      total: rows.total,
      skipped,
      stops: rows.items.map(stopOf),
    });
  });
}

async function readPage(source: TrailSource, page: number): Promise<Page<Stop>> {
  const paging = { page, pageSize: listPageSize };
  if ('candidates' in source) {
    const { params, body } = source.candidates;
    const { items, total } = await send(screeningCalls.searchCandidates, {
      params,
      body: { ...body, ...paging },
    });
    return { total, items: items.map(stopOf) };
  }
  const { params, query } = source.examinees;
  const { items, total } = await send(examineeCalls.listExaminees, {
    params,
    query: { ...query, ...paging },
  });
  return { total, items: items.map((row) => stopOf({ ...row, testId: params.id })) };
}

/** The page that holds the row with this many rows before it. */
const pageHolding = (skipped: number): number => Math.floor(skipped / listPageSize) + 1;

function unknownTo({ stops }: Trail, rows: Stop[]): Stop[] {
  const known = new Set(stops.map(({ id }) => id));
  return rows.filter(({ id }) => !known.has(id));
}

async function extendedBack(trail: Trail): Promise<Trail> {
  const page = pageHolding(trail.skipped - 1);
  const { items } = await readPage(trail.source, page);
  return {
    ...trail,
    skipped: (page - 1) * listPageSize,
    stops: [...unknownTo(trail, items), ...trail.stops],
  };
}

/** People who were decided on the way may have left the table, which moves those after them to earlier pages. */
async function extendedForward(trail: Trail): Promise<Trail> {
  const end = trail.skipped + trail.stops.length;
  const lastPage = pageHolding(end);
  const last = await readPage(trail.source, lastPage);
  const leftCount = Math.max(0, trail.total - last.total);

  const rows: Stop[] = [];
  for (let page = pageHolding(Math.max(trail.skipped, end - leftCount)); page <= lastPage; page += 1) {
    const { items } = page === lastPage ? last : await readPage(trail.source, page);
    rows.push(...unknownTo(trail, items));
    if (rows.length > 0) return { ...trail, stops: [...trail.stops, ...rows] };
  }
  return { ...trail, total: end };
}

function knownNeighbour({ stops }: Trail, id: string, direction: Direction): Stop | undefined {
  const place = stops.findIndex((stop) => stop.id === id);
  const beyond = direction === 'next' ? stops.slice(place + 1) : stops.slice(0, place).reverse();
  return beyond.find((stop) => !stop.isErased);
}

function hasUnread({ skipped, stops, total }: Trail, direction: Direction): boolean {
  return direction === 'next' ? skipped + stops.length < total : skipped > 0;
}

export function hasNeighbour(trail: Trail, id: string, direction: Direction): boolean {
  return knownNeighbour(trail, id, direction) !== undefined || hasUnread(trail, direction);
}

/** Finds the person before or after this one, and reads further pages of the table if it must. */
export async function findNeighbour(
  trail: Trail,
  id: string,
  direction: Direction,
): Promise<{ trail: Trail; stop: Stop | undefined }> {
  const stop = knownNeighbour(trail, id, direction);
  if (stop || !hasUnread(trail, direction)) return { trail, stop };
  const extended = await (direction === 'next' ? extendedForward(trail) : extendedBack(trail));
  return findNeighbour(extended, id, direction);
}

/** The table's address, at the page that held the row with this many rows before it. */
export function addressAt({ address }: Trail, skipped: number): string {
  const { pathname, searchParams } = new URL(address, location.origin);
  const page = pageHolding(skipped);
  if (page === 1) searchParams.delete('page');
  else searchParams.set('page', String(page));
  const search = searchParams.toString();
  return search ? `${pathname}?${search}` : pathname;
}
