import { pictureMegabytes } from '../../domain/instruments/versions.ts';
import { fitLogo } from '../images/fit-logo.ts';

export type Pictures = Record<string, Uint8Array>;

/** What is wrong with the picture `name` among a pack's pictures, if anything. It is decoded in full. */
export async function pictureFault(input: { name: string; pictures: Pictures }): Promise<string | null> {
  const { name, pictures } = input;
  const total = Object.values(pictures).reduce((sum, { length }) => sum + length, 0);
  if (total > pictureMegabytes * 2 ** 20) {
    return `画像の合計が上限の ${pictureMegabytes} MB を超えています。画像を縮小してください。`;
  }
  const format = name.endsWith('.png') ? 'png' : 'jpeg';
  const decoded = await fitLogo(pictures[name] ?? new Uint8Array());
  if (decoded.outcome === 'tooManyPixels') return `「${name}」の画素数が多すぎます。画像を縮小してください。`;
  if (decoded.outcome === 'fitted' && decoded.contentType === `image/${format}`) return null;
  return `「${name}」を ${format.toUpperCase()} の画像として読めません。この形式で保存し直してください。`;
}
