import { formatOf } from '../formats/formats.ts';
import { kinds } from './kinds.ts';
import type { Guide, Pack, WrittenPack } from './pack.ts';
import { hasPointsKey } from './questions.ts';

const savingRules = [
  '回答は、選ぶたびに自動で保存されます。',
  '「完了」を押すまでは、前のページに戻って回答を変更できます。',
  '中断したときは、受検期間内にもう一度ログインすると続きから再開できます。',
  '「完了」を押したあとは、回答を変更できません。',
];

function defaultPageSizes(questionCount: number, perPage: number): number[] {
  return Array.from({ length: Math.ceil(questionCount / perPage) }, (_, page) =>
    Math.min(perPage, questionCount - page * perPage),
  );
}

/** The guide of a pack whose author wrote none. Its minutes are the time limit, or else follow from the items. */
function defaultGuide({ kind, items, timeLimitMinutes }: WrittenPack): Guide {
  const { perMinute, rules } = formatOf(kinds[kind]).defaults;
  return {
    minutes: timeLimitMinutes ?? Math.min(240, Math.ceil(items.length / perMinute)),
    rules: [...rules, ...savingRules],
  };
}

/** Whether the guide's minutes come from counting the items. A stored pack shows that only by having the default guide. */
export function hasEstimatedMinutes(pack: Pack): boolean {
  const { minutes, rules } = defaultGuide(pack);
  return !pack.timeLimitMinutes && pack.guide.minutes === minutes && pack.guide.rules.join() === rules.join();
}

/** Resolves the pack's kind, and fills the defaults that depend on other fields. The schema fills the constant ones. */
export function withDefaults(pack: WrittenPack): Pack {
  const kind = kinds[pack.kind];
  const format = formatOf(kind);
  const { perPage, thresholds } = format.defaults;
  const items = pack.items.map((item) => format.read(item, pack));
  return {
    ...pack,
    items,
    model: hasPointsKey({ items }) ? 'points' : kind.model,
    delivery: kind.delivery,
    category: pack.category ?? pack.name,
    pageSizes: pack.pageSizes ?? defaultPageSizes(items.length, perPage),
    guide: { ...defaultGuide(pack), ...pack.guide },
    quality: { ...thresholds(items), ...pack.quality },
  };
}

/** Removes the model, the delivery and the format tags that `withDefaults` added, so the pack can go into a file. */
export function unresolved({ model: _model, delivery: _delivery, ...pack }: Pack): WrittenPack {
  return { ...pack, items: pack.items.map(({ format: _format, ...item }) => item) };
}
