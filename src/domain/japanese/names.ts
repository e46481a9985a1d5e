import { searchKey } from './text.ts';

const honorifics = [
  // No name ends in 様, so it always comes off.
  /(?<=\S)( ?[様樣]){1,3}$/,
  // The others also end names, as in 王 麗君 and 足利 尊氏, so they come off only after a whole name.
  /(?<=\S \S+) (殿|氏|君|先生|さま|さん|くん|サマ|サン)$/,
  /(?<=\p{Script=Han}{3}) (殿|さま|さん)$/u,
  /(?<=\p{Script=Han} \p{Script=Han}{1,4}|\p{Script=Han}{3})(殿|さま|さん)$/u,
];

/** 山田 太郎 様 becomes 山田 太郎, since mail and slips add their own 様. It expects tidied spaces. */
export function withoutHonorific(name: string): string {
  const honorific = honorifics.find((pattern) => pattern.test(name));
  return honorific ? name.replace(honorific, '') : name;
}

/** A key for comparing names, which ignores honorifics and all that `searchKey` ignores. */
export function nameKey(name: string): string {
  return searchKey(withoutHonorific(name));
}
