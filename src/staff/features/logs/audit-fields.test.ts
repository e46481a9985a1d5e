import { expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { detailFields } from '../../../domain/rosters/plan.ts';
import { auditFieldLabel } from './audit-fields.ts';

test('every field that an edit can log has a Japanese name', () => {
  const edits = [calls.updatePartner, calls.updateCustomer, calls.updateAccount];
  const fields = [...edits.flatMap(({ body }) => Object.keys(body.shape)), ...detailFields];

  const unnamed = fields.filter((field) => auditFieldLabel(field) === field);
  const neverLogged = ['version', 'expectedLoginId', 'licenceTotals', 'licenceChanges', 'revokesApiKeys'];
  expect(new Set(unnamed)).toEqual(new Set(neverLogged));
});

test('a report is named, and an instrument keeps its code', () => {
  expect(['PFS:profile', 'PFS'].map(auditFieldLabel)).toEqual(['PFS プロフィール', 'PFS']);
});
