import type { analysisCalls, GroupComparison } from '../../../contract/analysis.ts';
import { invalidField, Problem } from '../../../contract/problems.ts';
import { genderLabels } from '../../../domain/examinees/person.ts';
import { type Field, fieldValue } from '../../../domain/fields/field.ts';
import { fieldOfRole } from '../../../domain/rosters/columns.ts';
import type { GroupedPerson } from '../../../domain/statistics/compare-groups.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Query } from '../../platform/http/route.ts';
import { listFields } from '../fields/queries.ts';
import { aboutTest } from '../tests/operations.ts';
import { findTestPart } from '../tests/parts.ts';
import { scorePagesWithFields, scoringOf } from './people.ts';

const genders: Pick<Field, 'type' | 'choices'> = {
  type: 'choice',
  choices: [genderLabels[1], genderLabels[2], genderLabels[0]],
};

export async function compareGroups(
  context: StaffContext,
  testId: string,
  { code, by }: Query<typeof analysisCalls.compareGroups>,
): Promise<GroupComparison> {
  const { test, part, field } = await context.transaction(async (tx) => {
    const found = await findTestPart(tx, testId, code);
    return { ...found, field: fieldOfRole(by, await listFields(tx, found.test.customerId)) };
  });
  if (!field && by !== 'gender') {
    throw invalidField(
      'by',
      `分け方「${by}」はありません。gender か、fields.項目のキー を指定してください。`,
    );
  }

  async function* pages(): AsyncGenerator<GroupedPerson[]> {
    let size = 0;
    for await (const page of scorePagesWithFields(context, part)) {
      size += page.length;
      yield page.map(({ raw, gender, fields }) => ({
        raw,
        value: field ? fieldValue(fields, field.key) : genderLabels[gender],
      }));
    }
    if (size === 0) throw new Problem('nobody_scored', { testName: test.name });
  }
  const settings = { scoring: scoringOf(part), field: field ?? genders };
  const comparison = await context.threads.compute('compareGroups', settings, pages());
  await context.transaction((tx) =>
    context.audit(tx, { ...aboutTest(test), fields: [code, field ? 'fields' : 'gender'] }),
  );
  return comparison;
}
