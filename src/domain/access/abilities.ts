export const roles = ['admin', 'partner', 'customer'] as const;
export type Role = (typeof roles)[number];
export const roleLabels: Record<Role, string> = { admin: '管理者', partner: 'パートナー', customer: '顧客' };

/** An owner does everything, a viewer reads assigned people and tests, and a set-up account prepares tests without personal data. */
export const duties = ['owner', 'viewer', 'setup'] as const;
export type Duty = (typeof duties)[number];

interface Grant {
  roles: readonly Role[];
  duties: readonly Duty[];
  /** A customer's accounts have the ability only while its partner leaves these flags on. */
  flags?: readonly (keyof CustomerFlags)[];
}

export interface CustomerFlags {
  allowsPdf: boolean;
  allowsTrend: boolean;
  allowsFileUpload: boolean;
  allowsRosterUpload: boolean;
  allowsPdfWeights: boolean;
  allowsExcelWeights: boolean;
  /** This flag is the partner's, and holds for all of its customers. */
  allowsTestRequests: boolean;
}

interface Grantee {
  role: Role;
  duty: Duty;
  customerFlags?: CustomerFlags | null;
  scopes?: Scope[];
}

const admins = { roles: ['admin'], duties: ['owner'] } as const;
const sellers = ['admin', 'partner'] as const;

// This table says what an account may do. Row-level security in the database decides whose data it reaches.
const grants = {
  'session.use': { roles, duties },
  'accounts.manage': { roles, duties: ['owner'] },
  'admins.manage': admins,
  'signIns.manage': admins,
  'logs.read': admins,
  'news.write': admins,
  'outbox.read': admins,
  'instruments.manage': admins,
  'invoices.manage': admins,
  'invoices.read': { roles: sellers, duties: ['owner'] },
  'rawData.export': admins,
  'partners.manage': admins,
  'quotas.manage': admins,
  'partners.editDetails': { roles: sellers, duties: ['owner'] },
  'partnerAccounts.manage': { roles: sellers, duties: ['owner'] },
  'partnerFiles.manage': { roles: sellers, duties: ['owner'] },
  'files.read': { roles, duties: ['owner'] },
  'files.upload': { roles, duties: ['owner'], flags: ['allowsFileUpload'] },
  'licences.read': { roles: sellers, duties: ['owner', 'setup'] },
  'figures.read': { roles, duties: ['owner', 'setup'] },
  'customers.list': { roles: sellers, duties },
  'customers.manage': { roles: sellers, duties: ['owner'] },
  'tests.read': { roles, duties },
  'tests.create': { roles, duties: ['owner', 'setup'] },
  'tests.manage': { roles, duties: ['owner', 'setup'] },
  'examinees.read': { roles, duties: ['owner', 'viewer'] },
  // An ID and a birth date together are an examinee's password.
  'credentials.read': { roles, duties: ['owner'] },
  'examinees.invite': { roles, duties: ['owner'] },
  'reports.read': { roles, duties: ['owner', 'viewer'], flags: ['allowsPdf'] },
  'reports.export': { roles, duties: ['owner'], flags: ['allowsPdf'] },
  'groupReports.read': { roles, duties: ['owner'], flags: ['allowsPdf', 'allowsTrend'] },
  'examinees.edit': { roles, duties: ['owner'] },
  'examinees.assist': { roles, duties: ['owner'] },
  'examinees.decide': { roles, duties: ['owner'] },
  'interviews.assign': { roles, duties: ['owner'] },
  'interviews.manage': { roles, duties: ['owner'] },
  'interviews.rate': { roles: ['partner', 'customer'], duties: ['owner', 'viewer'] },
  'privacy.manage': { roles, duties: ['owner'] },
  'rosters.import': { roles, duties: ['owner'], flags: ['allowsRosterUpload'] },
  'paper.import': { roles, duties: ['owner'] },
  'tests.preview': { roles, duties: ['owner', 'setup'] },
  'tests.delete': { roles, duties: ['owner'] },
  'applications.use': { roles, duties: ['owner', 'setup'], flags: ['allowsTestRequests'] },
  'applications.send': { roles: ['customer'], duties: ['owner', 'setup'], flags: ['allowsTestRequests'] },
  'applications.decide': { roles: sellers, duties: ['owner'] },
  'analysis.read': { roles, duties: ['owner'], flags: ['allowsTrend'] },
  'norms.manage': { roles, duties: ['owner'], flags: ['allowsTrend'] },
  'tests.rescore': { roles, duties: ['owner'] },
  'weights.manage': { roles, duties: ['owner', 'setup'] },
  'weights.chooseForPdf': { roles, duties: ['owner'], flags: ['allowsPdfWeights'] },
  'weights.chooseForExcel': { roles, duties: ['owner'], flags: ['allowsExcelWeights'] },
  'results.export': { roles, duties: ['owner'] },
  'integration.manage': { roles, duties: ['owner'] },
  'partnerIntegration.manage': { roles: sellers, duties: ['owner'] },
} as const satisfies Record<string, Grant>;

export type Ability = keyof typeof grants;

export const abilities = Object.keys(grants) as Ability[];

export const scopes = [
  'tests:read',
  'tests:write',
  'examinees:invite',
  'examinees:write',
  'results:read',
] as const;
export type Scope = (typeof scopes)[number];

// An API key has those abilities of its company's owner that its scopes name. The rest are for people only.
const scopedAbilities: Record<Scope, Ability[]> = {
  'tests:read': ['customers.list', 'tests.read', 'licences.read'],
  'tests:write': ['tests.create', 'tests.manage'],
  'examinees:invite': ['examinees.invite'],
  'examinees:write': ['examinees.edit', 'rosters.import', 'interviews.assign'],
  'results:read': [
    'examinees.read',
    'credentials.read',
    'reports.read',
    'reports.export',
    'results.export',
    'weights.chooseForPdf',
    'weights.chooseForExcel',
  ],
};

export function scopeOf(ability: Ability): Scope | undefined {
  return scopes.find((scope) => scopedAbilities[scope].includes(ability));
}

export function can(account: Grantee, ability: Ability): boolean {
  const grant: Grant = grants[ability];
  if (account.scopes && !account.scopes.some((scope) => scope === scopeOf(ability))) return false;
  if (grant.flags?.some((flag) => account.customerFlags?.[flag] === false)) return false;
  return grant.roles.includes(account.role) && grant.duties.includes(account.duty);
}

export function abilitiesOf(account: Grantee): Ability[] {
  return abilities.filter((ability) => can(account, ability));
}
