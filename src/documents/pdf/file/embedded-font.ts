import { createHash } from 'node:crypto';
import type { Font } from 'fontkit';
import type { Glyph } from '../text/clusters.ts';

// pdfkit's own embedding keeps one text for each glyph. But a font draws ễ composed and decomposed, or 葛
// with and without a variation selector, with the same glyph, so one person's name would be copied out in
// another's spelling. Here each pair of glyph and text has a character code of its own.

const hex = (value: number) => value.toString(16).padStart(4, '0');

function utf16Hex(text: string): string {
  return Buffer.from(text, 'utf16le').swap16().toString('hex');
}

// A CMap section may hold 100 entries at most.
const sectionSize = 100;

function toUnicodeMap(glyphs: Glyph[]): string {
  const entries = glyphs.map(({ text }, index) => `<${hex(index + 1)}> <${utf16Hex(text)}>`);
  const sections: string[] = [];
  for (let start = 0; start < entries.length; start += sectionSize) {
    const section = entries.slice(start, start + sectionSize);
    sections.push(`${section.length} beginbfchar`, ...section, 'endbfchar');
  }
  return [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
    '1 begincodespacerange <0000> <ffff> endcodespacerange',
    ...sections,
    'endcmap CMapName currentdict /CMap defineresource pop end end',
  ].join('\n');
}

/** Six capitals that tell this subset from others when files are merged. */
function subsetPrefix(program: Uint8Array): string {
  const digest = createHash('sha256').update(program).digest().subarray(0, 6);
  return String.fromCharCode(...digest.map((byte) => 65 + (byte % 26)));
}

/** The part of a TrueType font that one file uses. */
export class EmbeddedFont {
  readonly reference: PDFKit.PDFKitReference;
  private readonly glyphs: Glyph[] = [];
  private readonly codes = new Map<string, string>();

  constructor(
    private readonly doc: PDFKit.PDFDocument,
    private readonly font: Font,
    readonly resourceName: string,
  ) {
    this.reference = doc.ref({ Type: 'Font', Subtype: 'Type0', Encoding: 'Identity-H' });
  }

  /** The character code, in hexadecimal. Code 0 is reserved for the font's own missing glyph. */
  codeOf(glyph: Glyph): string {
    const key = `${glyph.id} ${glyph.text}`;
    let code = this.codes.get(key);
    if (!code) {
      code = hex(this.glyphs.push(glyph));
      this.codes.set(key, code);
    }
    return code;
  }

  /** Writes the font, once no more text will use it. */
  end(): void {
    const subset = this.font.createSubset();
    const newIds = this.glyphs.map(({ id }) => subset.includeGlyph(id));
    const program = subset.encode();
    const glyphIds = Buffer.alloc(2 * (newIds.length + 1));
    for (const [index, id] of newIds.entries()) glyphIds.writeUInt16BE(id, 2 * (index + 1));
    const name = `${subsetPrefix(program)}+${this.font.postscriptName}`;

    const descendant = this.write({
      Type: 'Font',
      Subtype: 'CIDFontType2',
      BaseFont: name,
      // pdfkit writes a primitive string as a name, and a String object as text.
      CIDSystemInfo: { Registry: Object('Adobe'), Ordering: Object('Identity'), Supplement: 0 },
      FontDescriptor: this.writeDescriptor(name, program),
      CIDToGIDMap: this.write({}, glyphIds),
      W: [1, this.glyphs.map(({ width }) => width * 1000)],
    });
    Object.assign(this.reference.data, {
      BaseFont: name,
      DescendantFonts: [descendant],
      ToUnicode: this.write({}, toUnicodeMap(this.glyphs)),
    });
    this.reference.end(undefined);
  }

  private writeDescriptor(name: string, program: Uint8Array): PDFKit.PDFKitReference {
    const { bbox, ascent, descent, capHeight, unitsPerEm } = this.font;
    const scaled = (units: number) => (units * 1000) / unitsPerEm;
    const symbolicFlag = 4;
    return this.write({
      Type: 'FontDescriptor',
      FontName: name,
      Flags: symbolicFlag,
      FontBBox: [bbox.minX, bbox.minY, bbox.maxX, bbox.maxY].map(scaled),
      ItalicAngle: 0,
      Ascent: scaled(ascent),
      Descent: scaled(descent),
      CapHeight: scaled(capHeight ?? ascent),
      StemV: 0,
      FontFile2: this.writeProgram(program),
    });
  }

  /** The font program is not compressed: a one-page file would be a quarter smaller, but slower to make. */
  private writeProgram(program: Uint8Array): PDFKit.PDFKitReference {
    const reference = Object.assign(this.doc.ref({ Length1: program.length }), { compress: false });
    reference.end(program);
    return reference;
  }

  private write(dictionary: object, stream?: Uint8Array | string): PDFKit.PDFKitReference {
    const reference = this.doc.ref(dictionary);
    reference.end(stream);
    return reference;
  }
}
