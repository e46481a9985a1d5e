export const hosting = `
-- Some hosts grant every new table and function to roles of their own, such as Supabase's anon.
-- With no policy, these tables are the owner's alone, whatever is granted.
alter table kysely_migration enable row level security;
alter table kysely_migration_lock enable row level security;
alter table mail_pace enable row level security;
alter table pseudonym_secret enable row level security;
alter table remaining_notices enable row level security;
alter table restores enable row level security;
alter table sign_in_attempts enable row level security;

-- Any role can claim to be an admin in the actor settings, so policies and the functions that run as the owner
-- must serve the restricted role alone. A migration that adds a table, a policy or such a function ends with this.
create procedure close_to_other_roles() language plpgsql as $$
declare
  restricted oid := (select oid from pg_roles where rolname = restricted_role());
  statement text;
begin
  for statement in
    with own_table as (
      select oid, relacl, relowner from pg_class
      where relnamespace = 'public'::regnamespace and relrowsecurity and pg_has_role(relowner, 'usage')
    ), own_function as (
      select oid, coalesce(proacl, acldefault('f', proowner)) as proacl, proowner from pg_proc
      where pronamespace = 'public'::regnamespace and prosecdef and pg_has_role(proowner, 'usage')
        and not exists (select from pg_depend where objid = pg_proc.oid and deptype = 'e')
    )
    select format('alter policy %I on %s to %s', polname, polrelid::regclass, restricted::regrole)
    from pg_policy join own_table on own_table.oid = polrelid
    where polpermissive and polroles = '{0}' and restricted in (
      select (aclexplode(relacl)).grantee
      union all select (aclexplode(attacl)).grantee from pg_attribute where attrelid = polrelid
    )
    union
    -- Row-level security does not cover these three.
    select format(
      'revoke truncate, trigger, references on %s from %s',
      oid::regclass, coalesce(nullif(grantee, 0)::regrole::text, 'public')
    )
    from own_table, aclexplode(relacl)
    where grantee not in (relowner, restricted)
    union
    select format(
      'revoke all on function %1$s from %2$s; grant execute on function %1$s to %3$s',
      oid::regprocedure, coalesce(nullif(grantee, 0)::regrole::text, 'public'), restricted::regrole
    )
    from own_function, aclexplode(proacl)
    where grantee not in (proowner, restricted)
  loop
    execute statement;
  end loop;
end $$;

call close_to_other_roles();
`;
