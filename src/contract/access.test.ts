import { expect, test } from 'vitest';
import { can, scopeOf } from '../domain/access/abilities.ts';
import { accessTable, accountColumns, rowOf } from '../server/test-support/access-table.ts';
import { isStaffCall } from './call.ts';
import { calls } from './calls.ts';

// Compares the contract with docs/developing/access.md. server/access.test.ts tries the same table over HTTP.

const flags = [
  'allowsPdf',
  'allowsTrend',
  'allowsFileUpload',
  'allowsRosterUpload',
  'allowsPdfWeights',
  'allowsExcelWeights',
  'allowsTestRequests',
];

function grantedBy(call) {
  if (!isStaffCall(call)) return { callers: [call.access], scope: undefined, flags: [] };
  const ownerMay = (customerFlags) => can({ ...accountColumns['C owner'], customerFlags }, call.access);
  return {
    callers: Object.keys(accountColumns).filter((heading) => can(accountColumns[heading], call.access)),
    scope: scopeOf(call.access),
    flags: flags.filter((flag) => ownerMay({}) && !ownerMay({ [flag]: false })),
  };
}

test('the access table has one row for each call, and no other', () => {
  const declared = Object.entries(calls).map(([name, { method, path }]) => `${method} ${path} ${name}`);
  expect(accessTable.map(({ call, name }) => `${call} ${name}`).sort()).toEqual(declared.sort());
});

test.each(Object.entries(calls))('%s admits whom the access table says', (_name, call) => {
  const { callers, scope, flags } = rowOf(call);
  expect(grantedBy(call)).toEqual({ callers, scope, flags });
});

test('every change but the saving of an answer or a private draft is logged', () => {
  const unlogged = Object.entries(calls).filter(([, call]) => call.method !== 'GET' && !call.audit);
  // A time-out is logged as the server's own act, whoever notices it: see deadlines.test.ts.
  expect(unlogged.map(([name]) => name)).toEqual(['saveRatingDraft', 'saveAnswers', 'timeOutPart']);
});
