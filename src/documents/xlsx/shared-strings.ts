import { createHash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { mainNamespace, xmlDeclaration } from './package-parts.ts';

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** XML cannot hold most control characters, so a workbook spells them `_x000D_`, and a real `_x` likewise. */
function escapeText(text: string): string {
  return text.replace(
    /[&<>\ufffe\uffff]|(?![\t\n])\p{Cc}|_(?=x[\da-f]{4}_)/giu,
    (mark) => entities[mark] ?? `_x${mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}

const digestLength = 44;
const chunkLength = 256 * 1024;

/**
 * A workbook's texts, which its cells refer to by number. Apple's viewers show no text that stands in a cell itself.
 * They can be written only after the sheets, so they wait compressed, and long ones are recognised by their digest.
 */
export class SharedStrings {
  readonly #indexes = new Map<string, number>();
  readonly #chunks: Buffer[] = [];
  #newest = '';
  #useCount = 0;

  /** Adds the text if it is new. */
  indexOf(text: string): number {
    this.#useCount++;
    const key = text.length < digestLength ? text : createHash('sha256').update(text).digest('base64');
    const known = this.#indexes.get(key);
    if (known !== undefined) return known;

    const index = this.#indexes.size;
    this.#indexes.set(key, index);
    this.#newest += `<si><t xml:space="preserve">${escapeText(text)}</t></si>`;
    if (this.#newest.length > chunkLength) {
      this.#chunks.push(deflateRawSync(this.#newest, { level: 1 }));
      this.#newest = '';
    }
    return index;
  }

  *xml(): Generator<string | Buffer> {
    const counts = `count="${this.#useCount}" uniqueCount="${this.#indexes.size}"`;
    yield `${xmlDeclaration}<sst xmlns="${mainNamespace}" ${counts}>`;
    for (const chunk of this.#chunks) yield inflateRawSync(chunk);
    yield `${this.#newest}</sst>`;
  }
}
