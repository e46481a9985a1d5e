import type { z } from 'zod';
import { tidySpaces } from '../../domain/japanese/text.ts';
import type { Weighting } from '../../domain/scoring/fit.ts';
import type { WeightLabels } from '../../domain/scoring/weight-elements.ts';
import {
  areAllEqual,
  equalWeightsMessage,
  toWeightStep,
  weight,
  weightMean,
  weightSd,
} from '../../domain/scoring/weight-rules.ts';
import { readTable } from '../tables/read-table.ts';
import { columnName, TableError } from '../tables/table.ts';
import { type Cell, findCells, hasHeadings, type Layout } from './find-cells.ts';
import { type Field, headingsOf, type Labels, labelOf } from './headings.ts';
import { writtenNumber } from './written-number.ts';

interface Issue {
  row: number | null;
  column: string | null;
  message: string;
}

export interface WeightReading {
  /** Null when there are errors. */
  values: Weighting | null;
  errors: Issue[];
  warnings: Issue[];
}

const byOrderWarning = '要素名の見出しがないため、要素の順に読み込みました。値の対応を確認してください。';
const blankMarks = /^[-－ー―—]?$/;

const issueAt = (cell: Cell | undefined, message: string): Issue =>
  cell ? { row: cell.row, column: columnName(cell.column), message } : { row: null, column: null, message };

function readValues({ cells, isByOrder, ignored }: Layout, labels: WeightLabels): WeightReading {
  const errors: Issue[] = [];
  const warnings = ignored.map((cell) =>
    issueAt(cell, `「${cell.text}」は要素名ではないため、読み込んでいません。`),
  );
  if (isByOrder) warnings.push(issueAt(undefined, byOrderWarning));

  function read(field: Field, rule: z.ZodType<number | null>): number | null {
    const cell = cells.get(field);
    const text = cell?.text ?? '';
    const say = (message: string): Issue =>
      issueAt(cell, `${labelOf(labels, field)}「${text || '空欄'}」：${message}`);

    const written = blankMarks.test(text) ? null : (writtenNumber(text) ?? Number.NaN);
    if (written === 'ambiguous') {
      errors.push(
        say('カンマが桁区切りか小数点かを判断できません。カンマを除くか、ピリオドにしてください。'),
      );
      return null;
    }
    const value = written === null ? null : toWeightStep(written);
    const fault = rule.safeParse(value).error?.issues[0];
    if (fault) errors.push(say(fault.message));
    else if (Math.abs(Number(value) - Number(written)) > 1e-9)
      warnings.push(say(`小数第3位までに丸めて、${value}にしました。`));
    return value;
  }

  const weights = labels.scales.map((_, field) => read(field, weight) ?? Number.NaN);
  const mean = read('mean', weightMean.nullable());
  const sd = read('sd', weightSd.nullable());
  if (errors.length === 0 && areAllEqual(weights)) errors.push(issueAt(cells.get(0), equalWeightsMessage));

  // The name goes into a form, where a control character would block the save and could not be seen.
  const name = tidySpaces(cells.get('name')?.text.replace(/\p{Cc}/gu, ' ') ?? '') || undefined;
  return { values: errors.length > 0 ? null : { name, weights, mean, sd }, errors, warnings };
}

/** Whatever the bytes are, this gives a reading: a file that cannot be read has one error and no values. */
export async function readWeights({
  bytes,
  labels,
}: {
  bytes: Uint8Array;
  labels: Labels;
}): Promise<WeightReading> {
  const headings = headingsOf(labels);
  try {
    const { rows, workbook } = await readTable(bytes, (sheet) => hasHeadings(sheet, headings));
    const reading = readValues(findCells(rows, headings, labels.own), labels.own);
    if (workbook?.unreadSheets.length) {
      reading.warnings.push(issueAt(undefined, `シート「${workbook.sheet}」だけを読み込みました。`));
    }
    return reading;
  } catch (error) {
    if (!(error instanceof TableError)) throw error;
    const { row, column, message } = error;
    return { values: null, errors: [{ row, column, message }], warnings: [] };
  }
}
