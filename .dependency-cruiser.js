// The import rules of docs/architecture.md. Tests may import anything.

import { staffRules } from './scripts/import-rules/staff.js';

const testCode = '\\.test\\.tsx?$|test-support';
const feature = '^src/server/features/[^/]+';
const queries = `${feature}/[^/]*queries\\.ts$`;
const entrances = `${feature}/[^/]*(routes|jobs)\\.ts$`;
const compat = '^src/server/compat/';

/** Only these run SQL as the table owner, past row-level security. */
const systemUsers = [
  '^src/server/platform/database/(database|upkeep)\\.ts$',
  '^src/server/features/accounts/(first-admin|own-account|password-reset|recover-admin|sign-in|throttle)\\.ts$',
  '^src/server/features/examinees/search-index\\.ts$',
  '^src/server/features/assistance/(history|restart|unlock)\\.ts$',
  '^src/server/features/privacy/(erasure|sweep)\\.ts$',
  '^src/server/features/backups/resume\\.ts$',
  '^src/server/features/files/(removal|sweep)\\.ts$',
  '^src/server/features/journal/write\\.ts$',
  '^src/server/features/instruments/install\\.ts$',
  '^src/server/features/paper/store-sittings\\.ts$',
  '^src/server/features/batches/sweep\\.ts$',
  '^src/server/features/weights/sample\\.ts$',
  '^src/server/features/tests/(fold-counts|purge)\\.ts$',
  '^src/server/features/previews/operations\\.ts$',
  '^src/server/features/exam-pages/(feedback|operations)\\.ts$',
  '^src/server/features/invitations/(dispatch|reminders|seat-events)\\.ts$',
  '^src/server/features/(mail|webhooks)/delivery\\.ts$',
  '^src/server/features/api-keys/authenticate\\.ts$',
  '^src/server/features/idempotency/sweep\\.ts$',
  '^src/server/features/quotas/sweep\\.ts$',
  '^src/server/features/sittings/(exam-link|menu|operations|profile|save-answers|sign-in|time-outs)\\.ts$',
];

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

const values = { dependencyTypesNot: ['type-only'] };

export default {
  forbidden: [
    never('no-cycle', {}, { circular: true }),
    never('no-unresolved', {}, { couldNotResolve: true }),
    never('no-test-code', {}, { path: testCode }),

    never('domain', { path: '^src/domain/' }, { pathNot: ['^src/domain/', 'node_modules/zod/'] }),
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
    room('queries', queries, '^src/(server/platform|domain)/', values),
    room('queries-types', queries, '^src/(server/platform|contract|domain)/'),
    room('features', feature, '^src/(server/(features|platform)|contract|documents|domain)/'),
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
