import type pg from 'pg';
import { StartError } from '../start-error.ts';

type Client = pg.Pool | pg.PoolClient;

const insufficientPrivilege = '42501';
/** These errors mean that another database on the server has just created or granted the same role. */
const alreadyDoneCodes = ['23505', '42710', 'XX000'];

interface RoleSetUp {
  /** The SQL that is still needed before the owner can act as the restricted role. Empty when none is. */
  statements: string;
  ownerMayCreateRoles: boolean;
}

export async function findRoleSetUp(client: Client): Promise<RoleSetUp> {
  const named = await client.query("select from pg_proc where oid = to_regproc('restricted_role')");
  // Before the first migration there is no such function, so the name that it will choose is used.
  const name = named.rowCount ? 'restricted_role()' : "left(current_user, 50) || '_tenant'";
  const { rows } = await client.query<RoleSetUp>(`
    select
      owner.rolsuper or owner.rolcreaterole as "ownerMayCreateRoles",
      case
        when restricted.oid is null then format('create role %1$I; grant %1$I to %2$I;', name, owner.rolname)
        -- From PostgreSQL 16, a role's creator is a member that may not take the role until it is granted.
        when pg_has_role(
          restricted.oid, case when current_setting('server_version_num')::integer < 160000 then 'member' else 'set' end
        ) then ''
        else format(
          'grant %I to %I%s;', name, owner.rolname,
          case when current_setting('server_version_num')::integer >= 160000 then ' with set true' end
        )
      end as statements
    from pg_roles owner, concat(${name}) name left join pg_roles restricted on restricted.rolname = name
    where owner.rolname = current_user
  `);
  return rows[0] as RoleSetUp;
}

export function askAdministrator(statements: string): string {
  return `ロールを用意できません。データベースの管理者が次を実行してください: ${statements}`;
}

/** Lets the owner act as the restricted role. Call it in a transaction, at every start: a grant can be missing or lost. */
export async function ensureRestrictedRole(client: pg.PoolClient, mayRetry = true): Promise<void> {
  const { statements } = await findRoleSetUp(client);
  if (!statements) return;
  try {
    await client.query(`savepoint role; ${statements}`);
  } catch (cause) {
    const { code = '' } = cause as pg.DatabaseError;
    if (code === insufficientPrivilege) throw new StartError(askAdministrator(statements), { cause });
    if (!mayRetry || !alreadyDoneCodes.includes(code)) throw cause;
    await client.query('rollback to role');
    await ensureRestrictedRole(client, false);
  }
}
