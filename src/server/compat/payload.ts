import { z } from 'zod';
import { invalidField, Problem } from '../../contract/problems.ts';
import { foldWidth } from '../../domain/japanese/text.ts';
import { checkParams, parseInput } from '../platform/http/input.ts';

/** Longer text is not folded, because folding a long run of combining marks takes quadratic time. */
const maxNumberLength = 100;
const decimal = /^[+-]?(\d+(\.\d*)?|\.\d+)$/;
const flagWords = new Map([
  ['1', true],
  ['true', true],
  ['0', false],
  ['false', false],
]);

/** Text where a number or a flag belongs. It is passed on for the call to refuse, and the error then names `field`. */
export class Untranslated {
  readonly field: string;
  readonly toJSON: () => string;
  readonly toString: () => string;

  constructor(field: string, text: string) {
    this.field = field;
    this.toJSON = this.toString = () => text;
  }
}

/**
 * Translates the fields of a request to one of the specification's paths into the contract's types. The contract's
 * schemas check the values. A field that was left out reads as undefined.
 */
export class Payload {
  readonly #fields: Map<string, unknown>;
  readonly isList: boolean;

  constructor(fields: object) {
    this.#fields = new Map(Object.entries(fields));
    this.isList = Array.isArray(fields);
  }

  /** The keys of a map, or the indexes of a list. */
  get names(): string[] {
    return [...this.#fields.keys()];
  }

  /** Null reads as blank text. */
  text(name: string): string | undefined {
    const value = this.#fields.get(name);
    if (value === undefined) return undefined;
    if (value === null) return '';
    if (typeof value === 'object') throw invalidField(name, `${name} には値を1つだけ指定してください。`);
    return String(value);
  }

  /** Blank text reads as null. */
  textOrNull(name: string): string | null | undefined {
    const text = this.text(name);
    return text?.trim() === '' ? null : text;
  }

  /** Blank text reads as null. */
  number(name: string): number | Untranslated | null | undefined {
    const text = this.textOrNull(name);
    if (text == null) return text;
    const isNumber = text.length <= maxNumberLength && decimal.test(foldWidth(text));
    return isNumber ? Number(foldWidth(text)) : new Untranslated(name, text);
  }

  /** A blank flag reads as left out, so that it changes nothing. */
  flag(name: string): boolean | Untranslated | undefined {
    const text = this.textOrNull(name);
    if (text == null) return undefined;
    return flagWords.get(text.toLowerCase()) ?? new Untranslated(name, text);
  }

  /** Reads a flag that the alias acts on itself, so that no call would refuse a wrong value. */
  isOn(name: string): boolean | undefined {
    const flag = this.flag(name);
    if (flag instanceof Untranslated)
      throw invalidField(name, `${name} は 1、0、true、false のいずれかで指定してください。`);
    return flag;
  }

  /** Gives the option that a number from 1 stands for. */
  choice<Option>(name: string, options: readonly Option[]): Option | undefined {
    const number = this.number(name);
    if (number == null) return undefined;
    const option = typeof number === 'number' ? options[number - 1] : undefined;
    if (option === undefined)
      throw invalidField(name, `${name} は1から${options.length}までの整数で指定してください。`);
    return option;
  }

  /** A blank id, or 0, reads as left out. */
  optionalId(name: string): string | undefined {
    const id = this.text(name);
    if (!id || id === '0') return undefined;
    // The id goes into a call's path, where `..` would lead to another call.
    checkParams({ id });
    return id;
  }

  /** Reads an id as the `params` of a call. */
  id(name: string, fallback?: string | null): { id: string } {
    const id = this.optionalId(name) ?? fallback;
    if (!id) throw invalidField(name, `${name} は必須です。対象のIDを指定してください。`);
    return { id };
  }

  file(name: string): File {
    const file = this.#fields.get(name);
    if (!(file instanceof File)) throw new Problem('file_missing');
    return file;
  }

  /** Reads a field that holds a map or a list. */
  nested(name: string): Payload | undefined {
    const value = this.#fields.get(name);
    if (value == null) return undefined;
    if (typeof value !== 'object') throw invalidField(name, `${name} は {…} か […] の形で指定してください。`);
    return new Payload(value);
  }
}

/** Reads a whole body, form or query, under the same size limits as a call's input. */
export function payloadOf(input: unknown): Payload {
  const fields = parseInput(z.unknown(), input);
  if (typeof fields !== 'object' || !fields) throw new Problem('malformed_request');
  return new Payload(fields);
}
