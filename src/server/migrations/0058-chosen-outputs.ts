export const chosenOutputs = `
-- The keys of the reports in each person's pages. A job that was queued without any prints the test's default.
alter table report_batches add column reports text[] not null default '{}';

-- A test's jobs wait in line, where a second one was refused.
drop index one_live_batch;
create index live_batches on report_batches (customer_id, position) where state in ('queued', 'running');

create view stored_choices as
select tests.id as test_id, report, report like '%:feedback' or exists (
  select from parts
  join instruments on instruments.id = parts.instrument_id
  cross join jsonb_array_elements(coalesce(instruments.pack -> 'reports', '[]')) as layout
  where parts.test_id = tests.id and report = instruments.code || ':' || (layout ->> 'id')
    and layout ->> 'reader' = 'examinee'
) as is_for_examinee
from tests cross join unnest(tests.reports) as report
where report not like 'group:%';

-- A kept file is withdrawn if it holds both staff reports and the examinee's, or if its test's choice has changed
-- since, so that nothing says what it holds. The sweep removes it when it expires.
update report_batches batch set state = 'failed', failure = 'outdated'
where state = 'done' and file_id is not null and (
  (select count(distinct is_for_examinee) from stored_choices where test_id = batch.test_id) > 1
  or exists (
    select from audit_events logged
    where logged.test_id = batch.test_id and logged.at > batch.started_at
      and logged.event = 'test.updated' and 'reports' = any (logged.fields)
  )
);

-- The other kept files hold their test's choice, or else its first part's profile.
update report_batches batch set reports = coalesce(
  (select array_agg(report) from stored_choices where test_id = batch.test_id),
  array(
    select code || ':profile' from parts join instruments on instruments.id = parts.instrument_id
    where parts.test_id = batch.test_id order by parts.position limit 1
  )
)
where state = 'done' and file_id is not null;

drop view stored_choices;

-- A free message to chosen examinees, before its placeholders are filled. A test has each text once, so the
-- rows of seat_mails tell who has had it.
create table mail_messages (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null,
  customer_id uuid not null,
  test_id uuid not null,
  digest text not null,
  subject text not null,
  body text not null,
  created_at timestamptz not null,
  unique (test_id, digest),
  foreign key (partner_id, customer_id, test_id) references tests (partner_id, customer_id, id)
);
call share_by_tenant('mail_messages', 'select, insert');
call hide_with_deleted_test('mail_messages');
create policy owners_only on mail_messages as restrictive using ((select actor_duty()) = 'owner');

alter table seat_mails
  add column message_id uuid references mail_messages,
  drop constraint seat_mails_kind_check,
  add constraint seat_mails_kind_check check (kind in ('invitation', 'reminder', 'completion', 'message')),
  add constraint message_has_text check ((kind = 'message') = (message_id is not null));
create index on seat_mails (message_id) where message_id is not null;

-- A text may name its reader, so it goes with its last recipient, whether by erasure or by a purge.
create function delete_unaddressed_messages() returns trigger language plpgsql
security definer set search_path = public, pg_temp as $$
begin
  delete from mail_messages
  where id in (select message_id from removed)
    and not exists (select from seat_mails where message_id = mail_messages.id);
  return null;
end $$;

create trigger mails_removed after delete on seat_mails referencing old table as removed for each statement
  execute function delete_unaddressed_messages();

-- A message carries no link, so a revoked link neither withdraws it nor makes it due again.
create or replace function outdate_seat_mails() returns trigger language plpgsql as $$
begin
  update seat_mails
  set is_current = false, state = case when state in ('pending', 'queued') then 'withdrawn' else state end
  where seat_id = old.id and is_current and kind <> 'message';
  return null;
end $$;

create function outdate_seat_messages() returns trigger language plpgsql as $$
begin
  update seat_mails
  set is_current = false, state = case when state in ('pending', 'queued') then 'withdrawn' else state end
  where seat_id = old.id and is_current and kind = 'message';
  return null;
end $$;

create trigger addressee_changed after update of email, held_since on seats for each row
  when (old.email is not null and (old.email is distinct from new.email or old.held_since is distinct from new.held_since))
  execute function outdate_seat_messages();

call close_to_other_roles();
`;
