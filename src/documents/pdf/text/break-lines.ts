import { LineBreaker } from 'linebreak';
import type { Cluster } from './clusters.ts';

// Kinsoku is the Japanese rule on characters that may not start or end a line. Unicode's rules cover most of
// it, but allow any break after a space and say nothing of a word that is longer than the line.
const neverStarts =
  /^[、。，．・：；？！‼⁇⁈⁉）〕］｝〉》」』】〙〗〟’”｠»ヽヾゝゞ々〻ー〜～ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶㇰ-ㇿ｡｣､･ｧ-ｰ,.:;?!)\]}]/u;
const neverEnds = /^[（〔［｛〈《「『【〘〖〝‘“｟«｢([{]/u;

// Sums of widths must not lose an exact fit to rounding.
const tolerance = 1e-6;

const isSpace = (cluster: Cluster | undefined) => cluster?.text === ' ' || cluster?.text === '\u3000';

/** The indexes of the clusters that Unicode's line breaking rules allow to start a line. */
function opportunities(clusters: Cluster[]): Set<number> {
  const text = clusters.map((cluster) => cluster.text).join('');
  const offsets = new Set(Array.from(new LineBreaker(text), ({ position }) => position));
  const indexes = new Set<number>();
  let offset = 0;
  clusters.forEach((cluster, index) => {
    if (offsets.has(offset)) indexes.add(index);
    offset += cluster.text.length;
  });
  return indexes;
}

function withoutTrailingSpace(clusters: Cluster[]): Cluster[] {
  return clusters.slice(0, clusters.findLastIndex((cluster) => !isSpace(cluster)) + 1);
}

/** Where the line from `start` must end at the latest. Spaces may hang, and one cluster always fits. */
function furthestEnd(clusters: Cluster[], start: number, width: number): number {
  let used = 0;
  for (let index = start; index < clusters.length; index++) {
    used += clusters[index]?.width ?? 0;
    if (used > width + tolerance && index > start && !isSpace(clusters[index])) return index;
  }
  return clusters.length;
}

function keepsKinsoku(clusters: Cluster[], start: number, end: number): boolean {
  const last = withoutTrailingSpace(clusters.slice(start, end)).at(-1);
  const next = clusters[end];
  if (!last || !next || isSpace(next)) return false;
  return !neverEnds.test(last.text) && !neverStarts.test(next.text);
}

/** Ends at a word's edge if it can, failing that inside a word, and against kinsoku only as a last resort. */
function bestEnd(clusters: Cluster[], start: number, furthest: number, allowed: Set<number>): number {
  let insideWord: number | undefined;
  for (let end = furthest; end > start; end--) {
    if (!keepsKinsoku(clusters, start, end)) continue;
    if (allowed.has(end)) return end;
    insideWord ??= end;
  }
  return insideWord ?? furthest;
}

/** Breaks one paragraph into lines no wider than `width` ems. Only spaces at line ends are dropped. */
export function breakLines(clusters: Cluster[], width: number): Cluster[][] {
  const lines: Cluster[][] = [];
  let allowed: Set<number> | undefined;
  let start = 0;
  do {
    let end = furthestEnd(clusters, start, width);
    if (end < clusters.length) {
      allowed ??= opportunities(clusters);
      end = bestEnd(clusters, start, end, allowed);
    }
    lines.push(withoutTrailingSpace(clusters.slice(start, end)));
    start = end;
  } while (start < clusters.length);
  return lines;
}
