import { invalidField } from '../../../contract/problems.ts';
import type { StoredInstrument } from './queries.ts';

/** The instrument that an input names in `field`. */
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

/** For a sale or a new test, which a retired instrument no longer allows. */
export function chooseOffered(catalogue: StoredInstrument[], code: string, field: string): StoredInstrument {
  const instrument = chooseInstrument(catalogue, code, field);
  if (!instrument.isRetired) return instrument;
  throw invalidField(field, `検査種別「${code}」は提供を終了しました。ほかの検査種別を選んでください。`);
}

/** Licences of a retired instrument can still be taken back. */
export function checkOrder(
  catalogue: StoredInstrument[],
  { code, quantity }: { code: string; quantity: number },
  field: string,
): void {
  (quantity > 0 ? chooseOffered : chooseInstrument)(catalogue, code, field);
}
