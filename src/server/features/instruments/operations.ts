import { invalidField } from '../../../contract/problems.ts';
import type { StoredInstrument } from './queries.ts';

/** Finds the instrument with this code, or refuses the input's `field`. */
export function chooseInstrument(
  catalogue: StoredInstrument[],
  code: string,
  field: string,
): StoredInstrument {
  const instrument = catalogue.find(({ pack }) => pack.code === code);
  if (instrument) return instrument;
  const codes = catalogue
    .filter(({ isRetired }) => !isRetired)
    .map(({ pack }) => pack.code)
    .join('、');
  throw invalidField(field, `検査種別「${code}」はありません。${codes} から選んでください。`);
}

/** Like `chooseInstrument`, but refuses a retired instrument. Use it for a sale or a new test. */
export function chooseOffered(catalogue: StoredInstrument[], code: string, field: string): StoredInstrument {
  const instrument = chooseInstrument(catalogue, code, field);
  if (!instrument.isRetired) return instrument;
  throw invalidField(field, `検査種別「${code}」は提供を終了しました。ほかの検査種別を選んでください。`);
}

/** Checks the instrument of a licence order. A retired one's licences can be taken back, but not sold. */
export function checkOrder(
  catalogue: StoredInstrument[],
  { code, quantity }: { code: string; quantity: number },
  field: string,
): void {
  (quantity > 0 ? chooseOffered : chooseInstrument)(catalogue, code, field);
}
