import { expect, test } from 'vitest';
import { groupObstacle } from '../../../domain/reports/group-rules.ts';
import { sampleMembers, samplePart } from '../../../domain/reports/sample-people.ts';
import { findGroupLayout } from '../../../domain/reports/shared-reports.ts';
import { readPages } from '../../pdf/read-pdf.test-support.ts';
import { renderSample } from '../render-sample.ts';
import { packs } from '../reports.test-support.ts';

test("report 31 cuts on a keyed pack's total, and moves the line by whole questions", async () => {
  const key = 'group:fairness';
  const cutoff = { measure: 'BMS.total', value: 10 };
  expect(groupObstacle(findGroupLayout(key), { ...samplePart(packs.BMS), norm: null, cutoff })).toBeNull();

  const [{ text }] = await readPages(
    (await renderSample({ key, packs: [packs.BMS], issuedOn: '2026-12-25' })).bytes,
  );
  const women = sampleMembers(packs.BMS, 120).filter(({ gender }) => gender === 2);
  const passed = women.filter(({ score: { raw } }) => raw.wordProblems + raw.tables >= 10);
  expect(text).toContain('総合が10以上');
  expect(text).toContain(`${women.length}名のうち${passed.length}名が基準点以上`);
  expect(text).toMatch(/6以上.*8以上.*10以上.*12以上.*14以上/s);
});
