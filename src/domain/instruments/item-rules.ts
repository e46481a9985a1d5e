import type { KeyedPack, LikertPack, Pack, PairedPack, Variant, WrittenPack } from './pack.ts';
import { type Faults, missing, repeatedChoices, unknownScale } from './pack-error.ts';
import type { Points } from './pack-fields.ts';
import { hasPointsKey, pointsKeyOf } from './points-key.ts';

/** A key needs no scale on an item, and the kind's own scoring does. */
function* faultyScale(pack: Pack, path: string, id: string | undefined, hasKey: boolean): Faults {
  if (id) yield* unknownScale(pack, path, id);
  else if (!hasKey) yield missing(path);
}

function* faultyPoints(pack: Pack, path: string, points: Points | undefined, choices: string[]): Faults {
  if (!points) {
    const message =
      '配点を使うときは、すべての設問に配点を指定してください。採点しない設問は、尺度も点もない空の配点にします。';
    yield { path, message };
  }
  for (const [id, values] of Object.entries(points ?? {})) {
    yield* unknownScale(pack, `${path}.${id}`, id);
    if (values.length !== choices.length) {
      const message = `配点が${values.length}件です。選択肢の数の${choices.length}件に合わせてください。`;
      yield { path: `${path}.${id}`, message };
    }
  }
}

function* faultyPairs(pack: PairedPack, hasKey: boolean): Faults {
  for (const [index, { a, b, points }] of pack.items.entries()) {
    const path = `items[${index}]`;
    yield* faultyScale(pack, `${path}.a.scale`, a.scale, hasKey);
    yield* faultyScale(pack, `${path}.b.scale`, b.scale, hasKey);
    if (hasKey) yield* faultyPoints(pack, `${path}.points`, points, pack.choices);
    else if (a.scale && a.scale === b.scale) {
      yield { path, message: 'AとBが同じ尺度です。異なる尺度を組み合わせてください。' };
    }
  }
}

function* faultyStatements(pack: LikertPack, hasKey: boolean): Faults {
  for (const [index, { scale, points }] of pack.items.entries()) {
    yield* faultyScale(pack, `items[${index}].scale`, scale, hasKey);
    if (hasKey) yield* faultyPoints(pack, `items[${index}].points`, points, pack.choices);
  }
}

function* faultyVariant(pack: Pack, path: string, variant: Variant, hasKey: boolean): Faults {
  const { text, table, choices, answer, points } = variant;
  if (!text) yield missing(`${path}.text`);
  if (table?.some((row) => row.length !== table[0]?.length)) {
    yield { path: `${path}.table`, message: '行によって列の数が違います。空の欄は "" で埋めてください。' };
  }
  if (choices.length < 2) {
    yield { path: `${path}.choices`, message: '選択肢が足りません。2件以上指定してください。' };
    return;
  }
  yield* repeatedChoices(`${path}.choices`, choices);
  if (hasKey) yield* faultyPoints(pack, `${path}.points`, points, choices);
  else if (!choices[(answer ?? 0) - 1]) {
    const message = `正答がありません。正答の番号（1〜${choices.length}）を指定してください。`;
    yield { path: `${path}.answer`, message };
  }
}

const scalesOf = ({ points = {} }: Variant): string => Object.keys(points).sort().join();

function* faultyProblems(pack: KeyedPack, written: WrittenPack, hasKey: boolean): Faults {
  for (const [index, { scale, variants }] of pack.items.entries()) {
    const path = `items[${index}]`;
    const listsVariants = 'variants' in (written.items[index] ?? {});
    yield* faultyScale(pack, `${path}.scale`, scale, hasKey);
    for (const [number, variant] of variants.entries()) {
      yield* faultyVariant(pack, listsVariants ? `${path}.variants[${number}]` : path, variant, hasKey);
    }
    if (new Set(variants.map(scalesOf)).size > 1) {
      const message = '類題によって配点する尺度が違います。すべての類題で同じ尺度にしてください。';
      yield { path: `${path}.variants`, message };
    }
  }
  yield* faultyExamples(pack);
}

const wordingOf = ({ text, choices }: Variant): string => JSON.stringify([text, ...choices.toSorted()]);

function* faultyExamples(pack: KeyedPack): Faults {
  const live = new Set(pack.items.flatMap(({ variants }) => variants.map(wordingOf)));
  for (const [index, example] of (pack.examples ?? []).entries()) {
    yield* faultyVariant(pack, `examples[${index}]`, example, false);
    if (live.has(wordingOf(example))) {
      const message = '本番の設問と同じです。例題はプレビューで誰でも見られるため、別の問題にしてください。';
      yield { path: `examples[${index}].text`, message };
    }
  }
}

/** Scales can be placed on one line only if a chain of pairs joins each to every other. */
function* unconnectedScales(pack: PairedPack): Faults {
  const reached = new Set(pack.items.slice(0, 1).map((item) => item.a.scale));
  // A Set's iterator also visits what is added on the way.
  for (const id of reached) {
    for (const { a, b } of pack.items) {
      if (a.scale === id) reached.add(b.scale);
      if (b.scale === id) reached.add(a.scale);
    }
  }
  const apart = pack.scales.filter((scale) => !reached.has(scale.id)).map((scale) => `「${scale.id}」`);
  if (apart.length > 0) {
    yield {
      path: 'items',
      message: `尺度${apart.join('')}がほかの尺度とつながらず、採点できません。両者を比べる設問を追加してください。`,
    };
  }
}

function* unmeasuredScales(pack: Pack): Faults {
  const key = pointsKeyOf(pack);
  for (const [index, { id }] of pack.scales.entries()) {
    if (!key.some((points) => new Set(points[id]).size > 1)) {
      const message = `尺度「${id}」の得点を決める設問がありません。設問を追加するか、尺度を削除してください。`;
      yield { path: `scales[${index}]`, message };
    }
  }
}

function faultsOfKind(pack: Pack, written: WrittenPack, hasKey: boolean): Faults {
  switch (pack.kind) {
    case 'paired':
      return faultyPairs(pack, hasKey);
    case 'likert':
      return faultyStatements(pack, hasKey);
    case 'keyed':
      return faultyProblems(pack, written, hasKey);
  }
}

/** `written` is the same pack before its defaults, so that a fault is placed where its author sees it. */
export function* faultyItems(pack: Pack, written: WrittenPack): Faults {
  const hasKey = hasPointsKey(pack);
  const faults = [...faultsOfKind(pack, written, hasKey)];
  // A mistyped scale also leaves one unmeasured; reporting both would hide the cause.
  if (faults.length > 0) yield* faults;
  else if (pack.kind === 'paired' && !hasKey) yield* unconnectedScales(pack);
  else yield* unmeasuredScales(pack);
}
