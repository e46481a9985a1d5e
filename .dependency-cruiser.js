// The import rules of docs/developing/architecture.md. Tests may import anything.

import { readdirSync } from 'node:fs';
import { staffRules } from './scripts/import-rules/staff.js';

/**
 * The server's features, in order. Each may import only those before it, even for a type. To have an effect on
 * a later one it raises an event: see `src/server/platform/events.ts`.
 */
const areas = {
  foundation: ['mail', 'journal', 'instruments'],
  tenants: ['companies', 'quotas', 'api-keys', 'accounts', 'files', 'licences', 'partners', 'customers'],
  preparation: ['fields', 'weights', 'tests', 'applications', 'examinees', 'slips', 'rosters'],
  testing: ['sittings', 'previews', 'paper', 'assistance', 'invitations', 'webhooks'],
  reporting: [
    'results',
    'interviews',
    'screening',
    'analysis',
    'reports',
    'exam-pages',
    'batches',
    'exports',
    'norms',
  ],
  operation: [
    'privacy',
    'test-lifecycle',
    'invoices',
    'logs',
    'news',
    'home',
    'housekeeping',
    'backups',
    'api-reference',
  ],
};

const testCode = '\\.test\\.tsx?$|test-support';
const feature = '^src/server/features/[^/]+';
/** Pieces of SQL that several queries share. */
const sharedSql = '^src/server/features/.*-sql\\.ts$';
const queries = `^src/server/(features|platform)/.*queries\\.ts$|${sharedSql}`;
const entrances = `${feature}/routes\\.ts$|^src/server/jobs\\.ts$`;
const compat = '^src/server/compat/';

/** Only these run SQL as the table owner, past row-level security. */
const systemUsers = [
  'platform/database/(database|upkeep)',
  'platform/throttling/attempts',
  'features/mail/delivery',
  'features/journal/write',
  'features/instruments/install',
  'features/accounts/(first-admin|own-account|password-reset|recover-admin|sign-in|throttle)',
  'features/files/removal',
  'features/fields/definitions',
  'features/weights/sample',
  'features/sittings/(exam-link|menu|operations|profile|save-answers|sign-in|time-outs)',
  'features/previews/operations',
  'features/paper/store-sittings',
  'features/assistance/(history|restart|unlock)',
  'features/invitations/(dispatch|reminders|seat-events)',
  'features/webhooks/delivery',
  'features/interviews/(disclosure|notices)',
  'features/exam-pages/operations',
  'features/privacy/(erasure|sweep)',
  'features/test-lifecycle/purge',
  'features/housekeeping/operations',
  'features/backups/resume',
].map((file) => `^src/server/${file}\\.ts$`);

/** A room may import our own code only from the places listed. Packages are free unless said otherwise. */
function room(name, from, allowed, to = {}) {
  return {
    name,
    severity: 'error',
    from: { path: from },
    to: { path: '^(src|instruments)/', pathNot: allowed, ...to },
  };
}

function never(name, from, to) {
  return { name, severity: 'error', from, to };
}

const order = Object.values(areas).flat();
const folderOf = (name) => `^src/server/features/${name}/`;

const unplaced = readdirSync('src/server/features').filter((name) => !order.includes(name));
if (unplaced.length > 0) throw new Error(`Give these features a place in \`areas\`: ${unplaced.join(', ')}`);

const orderRules = order.map((name, index) =>
  never(
    `feature-order:${name}`,
    { path: folderOf(name) },
    { path: feature, pathNot: order.slice(0, index + 1).map(folderOf) },
  ),
);

const values = { dependencyTypesNot: ['type-only'] };

export default {
  forbidden: [
    never('no-cycle', {}, { circular: true }),
    never('no-unresolved', {}, { couldNotResolve: true }),
    never('no-test-code', {}, { path: testCode }),

    never(
      'domain',
      { path: '^src/domain/' },
      { pathNot: ['^src/domain/', 'node_modules/(zod|cephes|ml-matrix)/'] },
    ),
    room('contract', '^src/contract/', '^src/(contract|domain)/'),
    never('contract-packages', { path: '^src/contract/' }, { pathNot: ['^src/', 'node_modules/zod/'] }),
    never(
      'documents-packages',
      { path: '^src/documents/' },
      { path: ['node_modules/(pg|kysely|@?fastify)', '^(node:)?(http|https|net)$'] },
    ),
    room('documents', '^src/documents/', '^src/(documents|domain)/'),
    room('threads', '^src/server/threads/', '^src/(server/threads|documents|domain)/'),
    room('platform', '^src/server/platform/', '^src/(server/platform|contract|domain)/', values),
    room('platform-types', '^src/server/platform/', '^src/(server/(platform|threads)|contract|domain)/'),
    room('queries', queries, ['^src/(server/platform|domain)/', sharedSql], values),
    room('queries-types', queries, ['^src/(server/platform|contract|domain)/', sharedSql]),
    room('features', feature, '^src/(server/(features|platform)|contract|documents|domain)/'),
    ...orderRules,
    never('operations', { path: feature }, { path: entrances }),
    never('entrances', { path: [entrances, '^src/cli/'] }, { path: queries }),
    // An alias reaches the features only by making calls, so it can skip no access rule and no audit event.
    room(
      'compat',
      compat,
      '^src/(server/(compat/|platform/(http/|fair-queue|settings)|in-process-client)|contract/|domain/)',
    ),
    never('compat-users', { pathNot: [compat, '^src/server/app\\.ts$'] }, { path: compat }),
    never('system', { pathNot: systemUsers }, { path: '^src/server/platform/database/system\\.ts$' }),

    ...staffRules,
    room('exam', '^src/exam/', '^src/(exam|domain/(japanese|time))/', values),
    room('exam-types', '^src/exam/', '^src/(exam|contract|domain/(japanese|time))/'),
    never(
      'exam-packages',
      { path: '^src/exam/' },
      { path: 'node_modules/(@mantine|react-router|zod)/', ...values },
    ),
  ].map((rule) => ({ ...rule, from: { ...rule.from, pathNot: [testCode, rule.from.pathNot ?? []].flat() } })),

  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
};
