export const journal = `
-- A file whose row is gone and whose bytes may not be. It stays here until storage has removed them.
create table file_removals (id uuid primary key);
call open_to_tenants('file_removals', 'insert');
create policy written_by_all on file_removals for insert with check (true);

-- Removals that an earlier release tried and gave up.
do $$ begin
  if to_regclass('pgboss.job') is not null then
    insert into file_removals
    select distinct jsonb_array_elements_text(data -> 'fileIds')::uuid
    from pgboss.job where name = 'files.remove' and state <> 'completed';
  end if;
end $$;

-- Erasures and revocations, as ids, codes and field names. Each is copied out of the database, and a restore
-- replays the copies that its archive does not have here. No foreign keys: an entry outlives its subject.
create table journal_entries (
  id uuid not null unique default gen_random_uuid(),
  position bigint generated always as identity primary key,
  at timestamptz not null default clock_timestamp(),
  kind text not null,
  subject_id uuid not null,
  details text[] not null default '{}',
  is_in_storage boolean not null default false,
  is_in_backup_dir boolean not null default false
);
create index journal_for_storage on journal_entries (position) where not is_in_storage;
create index journal_for_backup_dir on journal_entries (position) where not is_in_backup_dir;

-- No trigger can tell a replaced person from a corrected name, so staff work records that itself.
call open_to_tenants('journal_entries', 'insert (kind, subject_id)');
create policy about_own_seats on journal_entries for insert
  with check (kind = 'personReplaced' and exists (select from seats where seats.id = subject_id));

-- Its arguments: the kind, the column with the subject's id, and optionally a column to keep as the detail.
create function record_in_journal() returns trigger language plpgsql
security definer set search_path = public, pg_temp as $$
declare
  cells jsonb := case tg_op when 'DELETE' then to_jsonb(old) else to_jsonb(new) end;
begin
  insert into journal_entries (kind, subject_id, details)
  values (tg_argv[0], (cells ->> tg_argv[1])::uuid, array_remove(array[cells ->> tg_argv[2]], null));
  return null;
end $$;

create trigger journal_erasure after update of erased_at on seats for each row
  when (old.erased_at is null and new.erased_at is not null)
  execute function record_in_journal('personErased', 'id');
create trigger journal_deletion after update of deleted_at on tests for each row
  when (old.deleted_at is null and new.deleted_at is not null)
  execute function record_in_journal('testDeleted', 'id');
create trigger journal_undo after update of deleted_at on tests for each row
  when (old.deleted_at is not null and new.deleted_at is null)
  execute function record_in_journal('testUndeleted', 'id');
create trigger journal_purge after update of purged_at on tests for each row
  when (old.purged_at is null and new.purged_at is not null)
  execute function record_in_journal('testPurged', 'id');
create trigger journal_deletion after delete on customers for each row
  execute function record_in_journal('customerDeleted', 'id');
create trigger journal_visibility after update of is_visible on customers for each row
  when (old.is_visible <> new.is_visible)
  execute function record_in_journal('customerVisibilitySet', 'id', 'is_visible');
-- A logo is nobody's data, and an old one is better than none.
create trigger journal_removal after delete on stored_files for each row
  when (old.purpose <> 'logo')
  execute function record_in_journal('fileRemoved', 'id');

create trigger journal_revocation after update of revoked_at on api_keys for each row
  execute function record_in_journal('apiKeyRevoked', 'id');
create trigger journal_removal after delete on webhooks for each row
  execute function record_in_journal('webhookRemoved', 'id');
create trigger journal_removal after update of removed_at on accounts for each row
  when (old.removed_at is null and new.removed_at is not null)
  execute function record_in_journal('accountRemoved', 'id');
create trigger journal_email after update of email on accounts for each row
  when (old.email <> '' and old.email <> new.email and new.removed_at is null)
  execute function record_in_journal('emailReplaced', 'id');
create trigger journal_duty after update of duty on accounts for each row
  when (old.duty <> new.duty)
  execute function record_in_journal('dutySet', 'id', 'duty');
create trigger journal_removal after delete on test_viewers for each row
  execute function record_in_journal('viewerUnassigned', 'account_id', 'test_id');
create trigger journal_replacement after update of hash on passwords for each row
  execute function record_in_journal('passwordReplaced', 'account_id');
create trigger journal_confirmation after update of confirmed_at on second_factors for each row
  when (old.confirmed_at is null and new.confirmed_at is not null)
  execute function record_in_journal('secondFactorAdded', 'account_id');
create trigger journal_recovery after update of recovery_hashes on second_factors for each row
  when (not new.recovery_hashes @> old.recovery_hashes)
  execute function record_in_journal('recoveryCodeSpent', 'account_id');
create trigger journal_removal after delete on second_factors for each row
  when (old.confirmed_at is not null)
  execute function record_in_journal('secondFactorRemoved', 'account_id');

-- The details that were emptied, and the ways in that were replaced. Mail to an old address would carry a link.
create function record_withdrawn_details() returns trigger language plpgsql
security definer set search_path = public, pg_temp as $$
declare
  fields text[] := array_remove(array[
    case when old.login_id <> new.login_id then 'loginId' end,
    case when old.link_token is not null and old.link_token is distinct from new.link_token then 'linkToken' end,
    case when old.email is not null and old.email is distinct from new.email then 'email' end,
    case when old.name is not null and new.name is null then 'name' end,
    case when old.kana is not null and new.kana is null then 'kana' end,
    case when old.typed_name is not null and new.typed_name is null then 'typedName' end,
    case when old.birth_date is not null and new.birth_date is null then 'birthDate' end,
    case when old.memo1 is not null and new.memo1 is null then 'memo1' end,
    case when old.memo2 is not null and new.memo2 is null then 'memo2' end
  ], null);
begin
  if fields <> '{}' then
    insert into journal_entries (kind, subject_id, details) values ('detailsWithdrawn', old.id, fields);
  end if;
  return null;
end $$;

-- A roster that fills a blank seat takes nothing from anyone, and there may be 10,000 of those at once.
create trigger journal_details
  after update of login_id, link_token, email, name, kana, typed_name, birth_date, memo1, memo2 on seats for each row
  when (
    new.erased_at is null and not new.is_preview
    and (
      old.is_from_roster or not new.is_from_roster
      or num_nonnulls(old.link_token, old.email, old.name, old.kana, old.birth_date, old.memo1, old.memo2) > 0
    )
  )
  execute function record_withdrawn_details();

-- What an earlier release erased and revoked, for the archives that are older still.
insert into journal_entries (at, kind, subject_id)
select erased_at, 'personErased', id from seats where erased_at is not null
union all select deleted_at, 'testDeleted', id from tests where deleted_at is not null
union all select purged_at, 'testPurged', id from tests where purged_at is not null
union all select revoked_at, 'apiKeyRevoked', id from api_keys where revoked_at is not null
union all select removed_at, 'accountRemoved', id from accounts
  where removed_at is not null and id not in (select id from api_keys);
`;
