/** Matters that Japan's fair-hiring guidance says not to ask, and those that its privacy law treats as sensitive. */
const sensitive =
  /本籍|出生地|国籍|人種|民族|家族|続柄|保護者|配偶者|結婚|婚姻|宗教|信仰|信条|思想|政党|労働組合|愛読|尊敬する|購読|病歴|既往|持病|障害|障がい|健康|妊娠|犯罪|前科|資産|マイナンバー|個人番号/;

/** Whether a field's name suggests something that should not bear on selection. */
export function soundsSensitive(name: string): boolean {
  return sensitive.test(name);
}
