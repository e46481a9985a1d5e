import type { Aliases } from './alias.ts';
import { accountAliases } from './paths/accounts.ts';
import { companyAliases } from './paths/companies.ts';
import { examineeAliases } from './paths/examinees.ts';
import { exportAliases } from './paths/exports.ts';
import { fileAliases } from './paths/files.ts';
import { licenceAliases } from './paths/licences.ts';
import { logAliases } from './paths/logs.ts';
import { lookupAliases } from './paths/lookups.ts';
import { testAliases } from './paths/tests.ts';
import { weightAliases } from './paths/weights.ts';

/** The paths that section 7 of the specification requires. A test checks that docs/integrating/api.md lists exactly these. */
export const aliases: Aliases = {
  ...accountAliases,
  ...companyAliases,
  ...examineeAliases,
  ...exportAliases,
  ...fileAliases,
  ...licenceAliases,
  ...logAliases,
  ...lookupAliases,
  ...testAliases,
  ...weightAliases,
};
