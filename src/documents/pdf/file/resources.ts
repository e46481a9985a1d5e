import type { Font } from 'fontkit';
import PDFDocument from 'pdfkit';
import { createMemo } from '../memo.ts';
import { type Cluster, missingMark } from '../text/clusters.ts';
import { EmbeddedFont } from './embedded-font.ts';

const unreadableLogo =
  'ロゴ画像を読み込めなかったため、ロゴなしで出力しました。JPEGまたはPNGの画像を登録し直してください。';

function missingCharacter(text: string): string {
  const [first = ''] = text;
  const code = (first.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  // Half a surrogate pair is not text that can be stored or shown.
  const shown = text.replace(/\p{Surrogate}/gu, '\ufffd');
  return `「${shown}」（U+${code}）はフォントにないため、${missingMark}で出力しました。必要に応じて別の文字に置き換えてください。`;
}

// The check is cached, because a batch of files shares one logo.
const knownReadable = createMemo<boolean>(2);

/** An image that fails halfway leaves its file unable to end, so it is tried on a throwaway file first. */
function isReadable(source: string): boolean {
  try {
    new PDFDocument({ font: '' }).image(source);
    return true;
  } catch {
    return false;
  }
}

/** The fonts and images of one file, each embedded once, and what could not be printed as given. */
export class Resources {
  readonly warnings = new Set<string>();
  private readonly fonts = new Map<Font, EmbeddedFont>();
  private readonly images = new WeakMap<Uint8Array, string | null>();

  constructor(private readonly doc: PDFKit.PDFDocument) {}

  /** Embeds a cluster's font if it is new, and makes it available to the current page. */
  fontOf(cluster: Cluster): EmbeddedFont {
    if (cluster.isMissing) this.warnings.add(missingCharacter(cluster.text));
    let font = this.fonts.get(cluster.font);
    if (!font) {
      font = new EmbeddedFont(this.doc, cluster.font, `F${this.fonts.size + 1}`);
      this.fonts.set(cluster.font, font);
    }
    this.doc.page.fonts[font.resourceName] = font.reference;
    return font;
  }

  /**
   * Gives an image as a data URL, or null if it is unreadable. pdfkit reuses an image only when it is given
   * as a string.
   */
  imageOf(bytes: Uint8Array): string | null {
    if (!this.images.has(bytes)) {
      const url = `data:image/*;base64,${Buffer.from(bytes).toString('base64')}`;
      this.images.set(bytes, knownReadable(url, () => isReadable(url)) ? url : null);
    }
    const source = this.images.get(bytes) ?? null;
    if (!source) this.warnings.add(unreadableLogo);
    return source;
  }

  end(): void {
    for (const font of this.fonts.values()) font.end();
  }
}
