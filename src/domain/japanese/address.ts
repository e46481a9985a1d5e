import { foldWidth } from './text.ts';

/** The prefectures, in the order of their codes in JIS X 0401. */
export const prefectures: readonly string[] = `
  北海道 青森県 岩手県 宮城県 秋田県 山形県 福島県 茨城県 栃木県 群馬県 埼玉県 千葉県 東京都 神奈川県
  新潟県 富山県 石川県 福井県 山梨県 長野県 岐阜県 静岡県 愛知県 三重県 滋賀県 京都府 大阪府 兵庫県
  奈良県 和歌山県 鳥取県 島根県 岡山県 広島県 山口県 徳島県 香川県 愛媛県 高知県
  福岡県 佐賀県 長崎県 熊本県 大分県 宮崎県 鹿児島県 沖縄県`
  .trim()
  .split(/\s+/);

/** Gives `nnn-nnnn`, or null. With the IME on, the hyphen key gives a long vowel mark or a minus sign. */
export function parsePostcode(typed: string): string | null {
  const parts = /^〒?\s*(\d{3})\s*[\p{Pd}ー−]?\s*(\d{4})$/u.exec(foldWidth(typed));
  return parts && `${parts[1]}-${parts[2]}`;
}
