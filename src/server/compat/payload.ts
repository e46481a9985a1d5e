import { invalidField, Problem } from '../../contract/problems.ts';
import { foldWidth } from '../../domain/japanese/text.ts';
import { checkParams } from '../platform/http/input.ts';

const maxListLength = 100;
const maxNumberLength = 100;
const decimal = /^[+-]?(\d+(\.\d*)?|\.\d+)$/;
const flagWords = new Map([
  ['1', true],
  ['true', true],
  ['0', false],
  ['false', false],
]);

/** What a page sends for an id that it does not have, in JSON, an address or a form. */
const noIds = ['', '0', 'null', 'undefined'];

/** What an old caller sent, read in its ordinary forms. A field that was left out reads as undefined. */
export class Payload {
  readonly #fields: Map<string, unknown>;
  readonly isList: boolean;

  constructor(fields: unknown) {
    if (fields != null && typeof fields !== 'object') throw new Problem('malformed_request');
    this.#fields = new Map(Object.entries(fields ?? {}));
    this.isList = Array.isArray(fields);
  }

  /** Null reads as blank. */
  text(name: string): string | undefined {
    const value = this.#fields.get(name);
    if (value === undefined) return undefined;
    if (value === null) return '';
    if (typeof value === 'object') throw invalidField(name, `${name} には値を1つだけ指定してください。`);
    return String(value);
  }

  /** Blank reads as null. */
  textOrNull(name: string): string | null | undefined {
    const text = this.text(name);
    return text?.trim() === '' ? null : text;
  }

  /** Blank reads as null. */
  number(name: string): number | null | undefined {
    const text = this.textOrNull(name);
    if (text == null) return text;
    if (text.length > maxNumberLength || !decimal.test(foldWidth(text)))
      throw invalidField(name, `${name} は数値を入力してください。`);
    return Number(foldWidth(text));
  }

  /** Blank reads as left out, so that it switches nothing. */
  flag(name: string): boolean | undefined {
    const text = this.textOrNull(name);
    if (text == null) return undefined;
    const flag = flagWords.get(text.toLowerCase());
    if (flag === undefined)
      throw invalidField(name, `${name} は 1、0、true、false のいずれかで指定してください。`);
    return flag;
  }

  /** What a numbered choice stands for. The numbers start at 1. */
  choice<Option>(name: string, options: readonly Option[]): Option | undefined {
    const number = this.number(name);
    if (number == null) return undefined;
    const option = options[number - 1];
    if (option === undefined)
      throw invalidField(name, `${name} は1から${options.length}までの整数で指定してください。`);
    return option;
  }

  /** The first of these that was sent. */
  optionalId(...names: string[]): string | undefined {
    const id = names
      .map((name) => this.text(name))
      .find((text) => text !== undefined && !noIds.includes(text));
    if (id) checkParams({ id });
    return id;
  }

  /** The first of these that was sent, as the `params` of a call. */
  id(name: string, ...otherNames: string[]): { id: string } {
    return this.idOr(null, name, ...otherNames);
  }

  idOr(fallback: string | null, name: string, ...otherNames: string[]): { id: string } {
    const id = this.optionalId(name, ...otherNames) ?? fallback;
    if (!id) throw invalidField(name, `${name} は必須です。対象のIDを指定してください。`);
    return { id };
  }

  file(name: string): File {
    const file = this.#fields.get(name);
    if (!(file instanceof File)) throw new Problem('file_missing');
    return file;
  }

  /** An object or a list within this one. */
  nested(name: string): Payload | undefined {
    const value = this.#fields.get(name);
    if (value == null) return undefined;
    if (typeof value !== 'object') throw invalidField(name, `${name} は {…} か […] の形で指定してください。`);
    return new Payload(value);
  }

  /** Reads each entry of a map or a list, by its name or its index. */
  each<Entry>(read: (name: string) => Entry): Entry[] {
    if (this.#fields.size > maxListLength) {
      throw invalidField('', `1つの一覧に指定できるのは${maxListLength}件までです。件数を減らしてください。`);
    }
    return [...this.#fields.keys()].map(read);
  }
}
