import { type Reply, urlOf } from '../../../contract/call.ts';
import { fileCalls } from '../../../contract/files.ts';
import { Problem } from '../../../contract/problems.ts';
import type { sittingCalls } from '../../../contract/sittings.ts';
import { optionsOf } from '../../../contract/test-options.ts';
import { examLink } from '../../../domain/examinees/links.ts';
import { effectiveEnd, periodState } from '../../../domain/time/period.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { Context } from '../../platform/context.ts';
import { system } from '../../platform/database/system.ts';
import type { Download } from '../../platform/http/download.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import type { Services } from '../../platform/services.ts';
import { findContact } from '../customers/queries.ts';
import { showLogo } from '../files/logos.ts';
import { findLogoId, findStoredFile } from '../files/queries.ts';
import { findTestByKey, type StoredTest } from '../tests/queries.ts';
import { admitsLate } from './admission.ts';

export async function requireTest(services: Services, key: string): Promise<StoredTest> {
  const test = await findTestByKey(system(services).frequentSql, key);
  if (!test) throw new Problem('unknown_test');
  return test;
}

export async function getExamTest(
  context: Context,
  key: string,
): Promise<Reply<typeof sittingCalls.getExamTest>> {
  const test = await requireTest(context, key);
  const sql = system(context).frequentSql;
  const logoId = await findLogoId(sql, test);
  const link = new URL(examLink(context.settings.baseUrl, test));
  return {
    // The reply's schema lets through only the options that are declared for the link.
    ...optionsOf(test),
    name: test.name,
    companyName: test.customerName,
    // The `v` parameter gives a new logo a new URL, so that no cache serves the old one.
    logoUrl: logoId ? urlOf(fileCalls.getExamLogo, { params: { key }, query: { v: logoId } }) : null,
    contact: await findContact(sql, test.customerId),
    startsAt: toTokyoIso(test.startsAt),
    endsAt: toTokyoIso(effectiveEnd(test)),
    state: periodState(test, context.now()),
    httpsOrigin: link.protocol === 'https:' ? link.origin : null,
    isPreview: test.isPreview,
    admitsLate: await admitsLate(sql, test, context.now()),
  };
}

export async function getExamLogo(context: Context, key: string): Promise<Download> {
  const { sql } = system(context);
  const logoId = orNotFound(await findLogoId(sql, await requireTest(context, key)));
  const picture = await showLogo(context, await findStoredFile(sql, logoId, context.now()));
  return { ...picture, cacheSeconds: 24 * 60 * 60 };
}
