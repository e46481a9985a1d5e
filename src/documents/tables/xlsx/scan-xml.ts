import { Parser } from 'saxen';
import { tooComplex } from '../limits.ts';
import { damagedWorkbook } from '../table.ts';

export type Attributes = Record<string, string | undefined>;

interface Listeners {
  open(name: string, attributes: () => Attributes): void;
  close?(name: string): void;
  text?(text: string): void;
}

const maxElements = 5_000_000;
const entities: Attributes = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** saxen's own decoder cuts a character such as 𠮷 down to 16 bits. */
export function decodeEntities(text: string): string {
  if (!text.includes('&')) return text;
  return text.replace(/&(?:(amp|lt|gt|quot|apos)|#(x[\da-fA-F]{1,6}|\d{1,7}));/g, (entity, name, digits) => {
    if (name) return entities[name] ?? entity;
    const codePoint = Number(`0${digits}`);
    return codePoint <= 0x10ffff ? String.fromCodePoint(codePoint) : '\ufffd';
  });
}

/** Some programs write `x:row` where Excel writes `row`. */
const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** One pass over a part, building no tree. A document's own entities are never expanded. */
export function scanXml(xml: string, { open, close, text }: Listeners): void {
  let elements = 0;
  const parser = new Parser();
  parser.on('error', () => {
    throw damagedWorkbook();
  });
  parser.on('openTag', (name, attributes) => {
    if (++elements > maxElements) throw tooComplex();
    open(localName(name), attributes);
  });
  if (close) parser.on('closeTag', (name) => close(localName(name)));
  if (text) {
    parser.on('text', (value) => text(decodeEntities(value)));
    parser.on('cdata', text);
  }
  parser.parse(xml);
}

export function isTrue(attribute: string | undefined): boolean {
  return attribute === '1' || attribute === 'true';
}
