import type { Reader } from '../reports/layout.ts';

// File systems allow a name 255 bytes, of which the extension needs some.
const maxStemBytes = 240;

/** Cuts a name to `maxStemBytes` of UTF-8, never in the middle of a character. */
function shorten(stem: string): string {
  const { read } = new TextEncoder().encodeInto(stem, new Uint8Array(maxStemBytes));
  return stem.slice(0, read);
}

const reservedOnWindows = /^(con|prn|aux|nul|com\d|lpt\d)\s*(\.|$)/i;

/** Makes a file name from users' text safe, by replacing what a header, an archive or a file system would act on. */
export function safeFileName(fileName: string): string {
  const safe = fileName.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\\/:*?"<>|]/gu, '_');
  const extension = /\.\w{1,10}$/.exec(safe)?.[0] ?? '';
  const stem = shorten(safe.slice(0, safe.length - extension.length));
  return (reservedOnWindows.test(stem) ? '_' : '') + stem + extension;
}

/** The ID comes first, which tells two people of one name apart. */
export function reportFileName({ loginId, name }: { loginId: string; name: string | null }): string {
  return name ? `${loginId}_${name}.pdf` : `${loginId}.pdf`;
}

/** Marks a file that is meant for the examinee, so that it is not mistaken for the staff's file on the same person. */
export function fileNameFor(reader: Reader, fileName: string): string {
  return reader === 'examinee' ? `本人用_${fileName}` : fileName;
}

/** Gives each entry of one archive a name that unpacks anywhere and overwrites no other, whatever its case. */
export function entryNamer(): (fileName: string) => string {
  const used = new Set<string>();
  return (fileName) => {
    const safe = safeFileName(fileName);
    for (let copy = 1; ; copy++) {
      const name = copy === 1 ? safe : safe.replace(/(\.\w+)?$/, ` (${copy})$1`);
      const key = name.normalize('NFC').toLowerCase();
      if (used.has(key)) continue;
      used.add(key);
      return name;
    }
  };
}
