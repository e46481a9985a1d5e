export interface PackError {
  /** The JSON path of the fault, such as `items[3].a.scale`. It is empty for the pack as a whole. */
  path: string;
  /** The message uses the workbook's terms and no JSON field name, which `path` already gives. */
  message: string;
}

export type Faults = Generator<PackError>;

export const requiredMessage = '必須の項目です。値を指定してください。';

export function missing(path: string): PackError {
  return { path, message: requiredMessage };
}

export function* unknownScale(pack: { scales: { id: string }[] }, path: string, id: string): Faults {
  if (!pack.scales.some((scale) => scale.id === id)) {
    yield { path, message: `尺度「${id}」がありません。尺度の一覧にあるIDを指定してください。` };
  }
}

export function* repeatedChoices(path: string, choices: string[]): Faults {
  for (const [index, choice] of choices.entries()) {
    if (choices.indexOf(choice) < index) {
      yield { path: `${path}[${index}]`, message: `「${choice}」が重複しています。別の表現にしてください。` };
    }
  }
}
