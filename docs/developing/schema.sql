-- The schema after all migrations: tables, then views, then sequences and the signatures of functions.
-- It is for reading, not for running. `npm run schema` writes it, and `npm test` fails when it is out of date.
-- To change the schema, add a migration in src/server/migrations. The functions' bodies are there too.
--
-- Roles have the names that the embedded database gives them. "postgres" owns everything and passes row-level
-- security. Staff calls run as "postgres_tenant", so a table with no grant is closed to them.

create table accounts (
  id uuid not null default gen_random_uuid(),
  role text not null,
  duty text not null,
  partner_id uuid,
  customer_id uuid,
  login_id text not null,
  name text not null,
  email text not null,
  created_at timestamptz not null,
  position bigint not null generated always as identity,
  version integer not null default 1,
  removed_at timestamptz,
  constraint accounts_pkey primary key (id),
  constraint accounts_partner_id_customer_id_fkey foreign key (partner_id, customer_id) references customers(partner_id, id) on delete cascade,
  constraint accounts_partner_id_fkey foreign key (partner_id) references partners(id),
  constraint accounts_duty_check check (duty = any (array['owner', 'viewer', 'setup'])),
  constraint role_fits_company check (role = 'admin' and partner_id is null and customer_id is null and duty = 'owner' or role = 'partner' and partner_id is not null and customer_id is null or role = 'customer' and partner_id is not null and customer_id is not null)
);
create unique index accounts_login_id on accounts (lower(login_id)) where removed_at is null;
create index accounts_partner_id_customer_id_idx on accounts (partner_id, customer_id);
create trigger end_interviews after update of removed_at, duty on accounts for each row when (new.removed_at is not null or new.duty = 'setup') execute function end_account_interviews();
create trigger journal_duty after update of duty on accounts for each row when (old.duty <> new.duty) execute function record_in_journal('dutySet', 'id', 'duty');
create trigger journal_email after update of email on accounts for each row when (old.email <> '' and old.email <> new.email and new.removed_at is null) execute function record_in_journal('emailReplaced', 'id');
create trigger journal_removal after update of removed_at on accounts for each row when (old.removed_at is null and new.removed_at is not null) execute function record_in_journal('accountRemoved', 'id');
create trigger record_name after insert on accounts for each row execute function record_name('partner_id', 'customer_id');
create constraint trigger record_renaming after update of name, login_id on accounts deferrable initially deferred for each row when (old.name <> new.name or old.login_id <> new.login_id) execute function record_name('partner_id', 'customer_id');
alter table accounts enable row level security;
create policy tenant on accounts for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
create policy viewed_customers on accounts as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or customer_id is null or (customer_id in (select viewed_customers())));
grant insert, select, update on accounts to postgres_tenant;

create table allowances (
  customer_id uuid not null,
  partner_id uuid not null,
  total integer not null default 0,
  used integer not null default 0,
  constraint allowances_pkey primary key (customer_id),
  constraint allowances_partner_id_customer_id_fkey foreign key (partner_id, customer_id) references customers(partner_id, id) on delete cascade,
  constraint used_within_allowance check (used >= 0 and used <= total)
);
alter table allowances enable row level security;
create policy tenant on allowances for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
create policy viewed_customers on allowances as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or customer_id is null or (customer_id in (select viewed_customers())));
grant insert, select, update on allowances to postgres_tenant;

create table api_keys (
  id uuid not null,
  partner_id uuid not null,
  customer_id uuid,
  token_hash bytea not null,
  last_characters text not null,
  scopes text[] not null,
  last_used_at timestamptz,
  revoked_at timestamptz,
  created_by uuid,
  names_version bigint not null default latest_names_version(),
  constraint api_keys_pkey primary key (id),
  constraint api_keys_token_hash_key unique (token_hash),
  constraint api_keys_created_by_fkey foreign key (created_by) references accounts(id) on delete set null,
  constraint api_keys_id_fkey foreign key (id) references accounts(id) on delete cascade,
  constraint api_keys_partner_id_customer_id_fkey foreign key (partner_id, customer_id) references customers(partner_id, id) on delete cascade,
  constraint api_keys_partner_id_fkey foreign key (partner_id) references partners(id)
);
create index api_keys_created_by_idx on api_keys (created_by);
create index api_keys_partner_id_customer_id_idx on api_keys (partner_id, customer_id);
create trigger journal_revocation after update of revoked_at on api_keys for each row execute function record_in_journal('apiKeyRevoked', 'id');
alter table api_keys enable row level security;
create policy tenant on api_keys for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
create policy viewed_customers on api_keys as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or customer_id is null or (customer_id in (select viewed_customers())));
grant insert, select (id, partner_id, customer_id, last_characters, scopes, last_used_at, revoked_at, created_by, names_version), update (revoked_at) on api_keys to postgres_tenant;

create table applications (
  id uuid not null default gen_random_uuid(),
  position bigint not null generated always as identity,
  partner_id uuid not null,
  customer_id uuid not null,
  settings jsonb not null,
  note text not null,
  state text not null default 'pending',
  reply text not null default '',
  test_id uuid,
  created_at timestamptz not null,
  decided_at timestamptz,
  constraint applications_pkey primary key (id),
  constraint applications_partner_id_customer_id_fkey foreign key (partner_id, customer_id) references customers(partner_id, id) on delete cascade,
  constraint applications_partner_id_customer_id_test_id_fkey foreign key (partner_id, customer_id, test_id) references tests(partner_id, customer_id, id),
  constraint applications_check check ((state = 'pending') = (decided_at is null)),
  constraint applications_check1 check ((state = 'approved') = (test_id is not null)),
  constraint applications_state_check check (state = any (array['pending', 'approved', 'declined', 'withdrawn']))
);
create index applications_customer_id_position_idx on applications (customer_id, "position");
create index applications_partner_id_position_idx on applications (partner_id, "position");
alter table applications enable row level security;
create policy no_viewers on applications as restrictive for all to public
  using ((select actor_duty()) <> 'viewer');
create policy tenant on applications for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant insert, select, update on applications to postgres_tenant;

create table attachments (
  id uuid not null,
  position bigint not null generated always as identity,
  partner_id uuid not null,
  customer_id uuid,
  recipient text not null,
  opened_at timestamptz,
  constraint attachments_pkey primary key (id),
  constraint attachments_partner_id_customer_id_fkey foreign key (partner_id, customer_id) references customers(partner_id, id),
  constraint attachments_partner_id_id_fkey foreign key (partner_id, id) references stored_files(partner_id, id) on delete cascade,
  constraint attachments_check check (recipient = 'partner' or recipient = 'customer' and customer_id is not null)
);
create index attachments_customer_id_position_idx on attachments (customer_id, "position");
create index attachments_partner_id_position_idx on attachments (partner_id, "position");
alter table attachments enable row level security;
create policy tenant on attachments for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
create policy viewed_customers on attachments as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or customer_id is null or (customer_id in (select viewed_customers())));
grant insert, select, update (opened_at) on attachments to postgres_tenant;

create table audit_details (
  event_id uuid not null,
  address text,
  typed_login_id text,
  reason text,
  note text,
  constraint audit_details_pkey primary key (event_id),
  constraint audit_details_event_id_fkey foreign key (event_id) references audit_events(id)
);
alter table audit_details enable row level security;
create policy read_by_admins on audit_details for select to postgres_tenant
  using ((select actor_role()) = 'admin');
create policy written_by_all on audit_details for insert to postgres_tenant
  with check (true);
grant insert, select on audit_details to postgres_tenant;

create table audit_events (
  id uuid not null,
  position bigint not null generated always as identity,
  at timestamptz not null,
  event text not null,
  account_id uuid,
  by_seat_id uuid,
  address text,
  partner_id uuid,
  customer_id uuid,
  test_id uuid,
  seat_ids uuid[] not null,
  covers_whole_test boolean not null,
  target_id uuid,
  fields text[] not null,
  names_version bigint not null default latest_names_version(),
  constraint audit_events_pkey primary key (id)
);
create index audit_events_at_position_idx on audit_events (at, "position");
create index audit_events_event_at_idx on audit_events (event, at);
create index audit_events_position_idx on audit_events ("position");
create index audit_events_seat_ids_idx on audit_events using gin (seat_ids) with (gin_pending_list_limit='1024');
create index audit_events_test_id_idx on audit_events (test_id);
create trigger append_only before delete or update or truncate on audit_events for each statement execute function refuse_change();
alter table audit_events enable row level security;
create policy read_by_admins on audit_events for select to postgres_tenant
  using ((select actor_role()) = 'admin');
create policy written_as_oneself on audit_events for insert to postgres_tenant
  with check (account_id = (select actor_account_id()));
grant insert, select on audit_events to postgres_tenant;

create table billed_entries (
  entry_id bigint not null,
  invoice_id uuid not null,
  constraint billed_entries_pkey primary key (entry_id),
  constraint billed_entries_entry_id_fkey foreign key (entry_id) references licence_entries(id),
  constraint billed_entries_invoice_id_fkey foreign key (invoice_id) references invoices(id)
);
create index billed_entries_invoice_id_idx on billed_entries (invoice_id);
alter table billed_entries enable row level security;
create policy admins on billed_entries for all to postgres_tenant
  using ((select actor_role()) = 'admin');
grant select on billed_entries to postgres_tenant;

create table certificates (
  seat_id uuid not null,
  partner_id uuid not null,
  customer_id uuid not null,
  test_id uuid not null,
  number bigint not null generated always as identity,
  issued_on date not null,
  constraint certificates_pkey primary key (seat_id),
  constraint certificates_number_key unique (number),
  constraint certificates_partner_id_customer_id_test_id_fkey foreign key (partner_id, customer_id, test_id) references tests(partner_id, customer_id, id),
  constraint certificates_test_id_seat_id_fkey foreign key (test_id, seat_id) references seats(test_id, id) on delete cascade
);
alter table certificates enable row level security;
create policy assigned on certificates as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or (test_id in (select test_viewers.test_id from test_viewers where test_viewers.account_id = (select actor_account_id()))) or (seat_id in (select open_interviews.seat_id from open_interviews() open_interviews(id, partner_id, customer_id, test_id, seat_id, account_id, date, "time", rated_at, ended_at))));
create policy tenant on certificates for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant insert, select on certificates to postgres_tenant;

create table consent_notices (
  customer_id uuid not null,
  version text not null,
  words text not null,
  constraint consent_notices_pkey primary key (customer_id, version),
  constraint consent_notices_customer_id_fkey foreign key (customer_id) references customers(id) on delete cascade
);
alter table consent_notices enable row level security;
create policy tenant on consent_notices for all to postgres_tenant
  using ((exists (select from customers where customers.id = consent_notices.customer_id)));
grant select on consent_notices to postgres_tenant;

create table customer_fields (
  partner_id uuid not null,
  customer_id uuid not null,
  key text not null,
  name text not null,
  type text not null,
  choices text[] not null,
  is_shown_to_viewers boolean not null,
  position integer not null,
  constraint customer_fields_pkey primary key (customer_id, key),
  constraint customer_fields_partner_id_customer_id_fkey foreign key (partner_id, customer_id) references customers(partner_id, id) on delete cascade,
  constraint customer_fields_type_check check (type = any (array['text', 'choice', 'number', 'date']))
);
create trigger journal_deletion after delete on customer_fields for each row execute function record_in_journal('fieldDeleted', 'customer_id', 'key');
create trigger journal_hiding after update of is_shown_to_viewers on customer_fields for each row when (old.is_shown_to_viewers and not new.is_shown_to_viewers) execute function record_in_journal('fieldHidden', 'customer_id', 'key');
alter table customer_fields enable row level security;
create policy shown_to_viewers on customer_fields as restrictive for all to public
  using (is_shown_to_viewers or (select actor_duty()) <> 'viewer');
create policy tenant on customer_fields for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
create policy viewed_customers on customer_fields as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or customer_id is null or (customer_id in (select viewed_customers())));
grant select on customer_fields to postgres_tenant;

create table customers (
  id uuid not null default gen_random_uuid(),
  partner_id uuid not null,
  name text not null,
  contact_name text not null,
  contact_email text not null,
  is_visible boolean not null default true,
  allows_pdf boolean not null default true,
  allows_file_upload boolean not null default true,
  privacy_notice text,
  created_at timestamptz not null,
  postcode text not null default '',
  prefecture text not null default '',
  address1 text not null default '',
  address2 text not null default '',
  phone text not null default '',
  fax text not null default '',
  contact_department text not null default '',
  contact_phone text not null default '',
  contact_phone2 text not null default '',
  second_contact_name text not null default '',
  second_contact_email text not null default '',
  allows_trend boolean not null default true,
  allows_roster_upload boolean not null default true,
  allows_pdf_weights boolean not null default true,
  allows_excel_weights boolean not null default true,
  uses_https boolean not null default true,
  version integer not null default 1,
  name_key text not null default '',
  constraint customers_pkey primary key (id),
  constraint customers_partner_id_id_key unique (partner_id, id),
  constraint customers_partner_id_fkey foreign key (partner_id) references partners(id)
);
create trigger journal_deletion after delete on customers for each row execute function record_in_journal('customerDeleted', 'id');
create trigger journal_visibility after update of is_visible on customers for each row when (old.is_visible <> new.is_visible) execute function record_in_journal('customerVisibilitySet', 'id', 'is_visible');
create trigger record_name after insert on customers for each row execute function record_name('partner_id', 'id');
create constraint trigger record_renaming after update of name on customers deferrable initially deferred for each row when (old.name <> new.name) execute function record_name('partner_id', 'id');
create trigger set_name_key before insert or update of name on customers for each row execute function set_name_key();
alter table customers enable row level security;
create policy deleted_by_sellers on customers as restrictive for delete to public
  using ((select actor_role()) <> 'customer');
create policy tenant on customers for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or id = (select actor_customer_id())));
create policy viewed_customers on customers as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or id is null or (id in (select viewed_customers())));
grant delete, insert, select, update on customers to postgres_tenant;

create table daily_counts (
  partner_id uuid not null,
  customer_id uuid,
  kind text not null,
  amount integer not null,
  expires_at timestamptz not null,
  constraint daily_counts_partner_id_fkey foreign key (partner_id) references partners(id),
  constraint daily_counts_amount_check check (amount > 0),
  constraint daily_counts_kind_check check (kind = any (array['examineeMails', 'sampleMails', 'noticeMails', 'resetMails', 'withdrawals']))
);
create index daily_counts_partner_id_expires_at_idx on daily_counts (partner_id, expires_at);
alter table daily_counts enable row level security;
create policy tenant on daily_counts for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant insert, select on daily_counts to postgres_tenant;

create table decisions (
  id uuid not null default gen_random_uuid(),
  position bigint not null generated always as identity,
  partner_id uuid not null,
  customer_id uuid not null,
  test_ids uuid[] not null,
  test_names text[] not null,
  criteria text[] not null,
  note text not null,
  pass_count integer not null,
  fail_count integer not null,
  decided_by uuid,
  decided_at timestamptz not null,
  names_version bigint not null default latest_names_version(),
  undone_by uuid,
  undone_at timestamptz,
  undone_names_version bigint,
  constraint decisions_pkey primary key (id),
  constraint decisions_decided_by_fkey foreign key (decided_by) references accounts(id) on delete set null,
  constraint decisions_partner_id_customer_id_fkey foreign key (partner_id, customer_id) references customers(partner_id, id) on delete cascade,
  constraint decisions_undone_by_fkey foreign key (undone_by) references accounts(id) on delete set null
);
create index decisions_customer_id_position_idx on decisions (customer_id, "position");
alter table decisions enable row level security;
create policy owners on decisions as restrictive for all to public
  using ((select actor_duty()) = 'owner');
create policy tenant on decisions for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant insert, select, update (undone_by, undone_at, undone_names_version) on decisions to postgres_tenant;

create table exam_sessions (
  token_hash bytea not null,
  seat_id uuid not null,
  created_at timestamptz not null,
  expires_at timestamptz not null,
  replaced_at timestamptz,
  constraint exam_sessions_pkey primary key (token_hash),
  constraint exam_sessions_seat_id_fkey foreign key (seat_id) references seats(id) on delete cascade
);
create unique index exam_sessions_seat_id_idx on exam_sessions (seat_id) where replaced_at is null;
alter table exam_sessions enable row level security;
create policy with_its_seat on exam_sessions for all to postgres_tenant
  using ((exists (select from seats where seats.id = exam_sessions.seat_id)));
grant delete, select (seat_id, created_at, expires_at, replaced_at) on exam_sessions to postgres_tenant;

create table failure_counts (
  key bytea not null,
  test_id uuid,
  count double precision not null,
  last_at timestamptz not null,
  refuses_until timestamptz,
  drained_at timestamptz not null,
  constraint failure_counts_pkey primary key (key)
);
create index failure_counts_test_id_idx on failure_counts (test_id) where test_id is not null;
alter table failure_counts enable row level security;

create table file_removals (
  id uuid not null,
  constraint file_removals_pkey primary key (id)
);
alter table file_removals enable row level security;
create policy written_by_all on file_removals for insert to postgres_tenant
  with check (true);
grant insert on file_removals to postgres_tenant;

create table guessed_tests (
  test_id uuid not null,
  partner_id uuid not null,
  customer_id uuid not null,
  paused_at timestamptz not null,
  constraint guessed_tests_pkey primary key (test_id),
  constraint guessed_tests_partner_id_customer_id_test_id_fkey foreign key (partner_id, customer_id, test_id) references tests(partner_id, customer_id, id) on delete cascade
);
alter table guessed_tests enable row level security;
create policy assigned on guessed_tests as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or (test_id in (select test_viewers.test_id from test_viewers where test_viewers.account_id = (select actor_account_id()))));
create policy tenant on guessed_tests for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant select on guessed_tests to postgres_tenant;

create table idempotent_requests (
  account_id uuid not null,
  key_hash bytea not null,
  fingerprint bytea,
  reply text,
  seat_ids uuid[] not null,
  created_at timestamptz not null,
  test_id uuid,
  constraint idempotent_requests_pkey primary key (account_id, key_hash),
  constraint idempotent_requests_account_id_fkey foreign key (account_id) references accounts(id) on delete cascade
);
alter table idempotent_requests enable row level security;
create policy own on idempotent_requests for all to postgres_tenant
  using (account_id = (select actor_account_id()));
grant insert, select, update (reply) on idempotent_requests to postgres_tenant;

create table instrument_drafts (
  id uuid not null,
  code text not null,
  version integer not null,
  pack jsonb not null,
  created_at timestamptz not null,
  constraint instrument_drafts_pkey primary key (id)
);
alter table instrument_drafts enable row level security;
create policy admins on instrument_drafts for all to postgres_tenant
  using ((select actor_role()) = 'admin');
grant delete, insert, select on instrument_drafts to postgres_tenant;

create table instruments (
  id uuid not null default gen_random_uuid(),
  code text not null,
  version integer not null,
  pack jsonb not null,
  created_at timestamptz not null,
  source text not null default 'shipped',
  retired_at timestamptz,
  constraint instruments_pkey primary key (id),
  constraint instruments_code_version_key unique (code, version),
  constraint instruments_source_check check (source = any (array['shipped', 'folder', 'uploaded']))
);
alter table instruments enable row level security;
create policy admins_add on instruments for insert to postgres_tenant
  with check ((select actor_role()) = 'admin');
create policy admins_retire on instruments for update to postgres_tenant
  using ((select actor_role()) = 'admin');
create policy everyone on instruments for select to postgres_tenant
  using (true);
grant insert, select, update (retired_at) on instruments to postgres_tenant;

create table interview_drafts (
  interview_id uuid not null,
  overall smallint,
  ratings jsonb not null,
  note text not null,
  version integer not null,
  constraint interview_drafts_pkey primary key (interview_id),
  constraint interview_drafts_interview_id_fkey foreign key (interview_id) references interviews(id) on delete cascade,
  constraint interview_drafts_overall_check check (overall >= 1 and overall <= 5)
);
alter table interview_drafts enable row level security;
create policy own on interview_drafts for all to postgres_tenant
  using ((interview_id in (select open_interviews.id from open_interviews() open_interviews(id, partner_id, customer_id, test_id, seat_id, account_id, date, "time", rated_at, ended_at))));
grant insert, select, update on interview_drafts to postgres_tenant;

create table interview_notices (
  account_id uuid not null,
  customer_id uuid not null,
  partner_id uuid not null,
  told text[] not null default '{}'::text[],
  due_at timestamptz,
  latest_at timestamptz,
  constraint interview_notices_pkey primary key (account_id, customer_id),
  constraint interview_notices_account_id_fkey foreign key (account_id) references accounts(id) on delete cascade,
  constraint interview_notices_partner_id_customer_id_fkey foreign key (partner_id, customer_id) references customers(partner_id, id) on delete cascade
);
create index interview_notices_due_at_idx on interview_notices (due_at) where due_at is not null;
alter table interview_notices enable row level security;
create policy owners on interview_notices as restrictive for all to public
  using ((select actor_duty()) = 'owner');
create policy tenant on interview_notices for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant insert, select, update (due_at, latest_at) on interview_notices to postgres_tenant;

create table interview_ratings (
  interview_id uuid not null,
  partner_id uuid not null,
  customer_id uuid not null,
  test_id uuid not null,
  seat_id uuid not null,
  account_id uuid not null,
  date date not null,
  overall smallint not null,
  ratings jsonb not null,
  note text not null,
  submitted_at timestamptz not null,
  independent jsonb,
  constraint interview_ratings_pkey primary key (interview_id),
  constraint interview_ratings_interview_id_seat_id_account_id_date_fkey foreign key (interview_id, seat_id, account_id, date) references interviews(id, seat_id, account_id, date) on update cascade on delete cascade,
  constraint interview_ratings_partner_id_customer_id_test_id_fkey foreign key (partner_id, customer_id, test_id) references tests(partner_id, customer_id, id),
  constraint interview_ratings_test_id_seat_id_fkey foreign key (test_id, seat_id) references seats(test_id, id) on delete cascade,
  constraint interview_ratings_overall_check check (overall >= 1 and overall <= 5)
);
create index interview_ratings_test_id_seat_id_idx on interview_ratings (test_id, seat_id);
create trigger keep_independent before update of overall, ratings on interview_ratings for each row when (old.independent is null and (old.overall <> new.overall or old.ratings <> new.ratings)) execute function keep_independent_rating();
create trigger mark_rated after insert on interview_ratings for each row execute function mark_rated();
alter table interview_ratings enable row level security;
create policy assigned on interview_ratings as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or (test_id in (select test_viewers.test_id from test_viewers where test_viewers.account_id = (select actor_account_id()))) or (seat_id in (select open_interviews.seat_id from open_interviews() open_interviews(id, partner_id, customer_id, test_id, seat_id, account_id, date, "time", rated_at, ended_at))));
create policy changed_by_interviewer on interview_ratings as restrictive for update to public
  using ((interview_id in (select open_interviews.id from open_interviews() open_interviews(id, partner_id, customer_id, test_id, seat_id, account_id, date, "time", rated_at, ended_at))));
create policy given_by_interviewer on interview_ratings as restrictive for insert to public
  with check ((interview_id in (select open_interviews.id from open_interviews() open_interviews(id, partner_id, customer_id, test_id, seat_id, account_id, date, "time", rated_at, ended_at))));
create policy no_setup on interview_ratings as restrictive for all to public
  using ((select actor_duty()) <> 'setup');
create policy not_deleted on interview_ratings as restrictive for all to public
  using (not (test_id in (select tests.id from tests where tests.deleted_at is not null)));
create policy own_rating_first on interview_ratings as restrictive for all to public
  using (account_id = (select actor_account_id()) or not (seat_id in (select seats_to_rate())) and ((select actor_duty()) = 'owner' or (seat_id in (select interviews.seat_id from interviews where interviews.account_id = (select actor_account_id()) and interviews.rated_at is not null and interviews.ended_at is null))));
create policy tenant on interview_ratings for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant insert, select, update (overall, ratings, note, submitted_at) on interview_ratings to postgres_tenant;

create table interviews (
  id uuid not null default gen_random_uuid(),
  partner_id uuid not null,
  customer_id uuid not null,
  test_id uuid not null,
  seat_id uuid not null,
  account_id uuid not null,
  date date not null,
  time text,
  rated_at timestamptz,
  ended_at timestamptz,
  constraint interviews_pkey primary key (id),
  constraint interviews_id_seat_id_account_id_date_key unique (id, seat_id, account_id, date),
  constraint interviews_seat_id_account_id_date_key unique (seat_id, account_id, date),
  constraint interviews_account_id_fkey foreign key (account_id) references accounts(id) on delete cascade,
  constraint interviews_partner_id_customer_id_test_id_fkey foreign key (partner_id, customer_id, test_id) references tests(partner_id, customer_id, id),
  constraint interviews_test_id_seat_id_fkey foreign key (test_id, seat_id) references seats(test_id, id) on delete cascade,
  constraint interviews_time_check check ("time" ~ '^([01][0-9]|2[0-3]):[0-5][0-9]$')
);
create index interviews_account_id_date_idx on interviews (account_id, date);
create index interviews_customer_id_date_idx on interviews (customer_id, date);
create trigger journal_deletion after delete on interviews for each row execute function record_in_journal('interviewDeleted', 'id');
create trigger journal_ending after update of ended_at on interviews for each row when (old.ended_at is null and new.ended_at is not null) execute function record_in_journal('interviewEnded', 'id');
create trigger journal_move after update of date on interviews for each row when (old.date <> new.date) execute function record_in_journal('interviewMoved', 'id', 'date');
alter table interviews enable row level security;
create policy added_by_owners on interviews as restrictive for insert to public
  with check ((select actor_duty()) = 'owner' and (exists (select from accounts where accounts.id = interviews.account_id and accounts.duty <> 'setup' and accounts.removed_at is null and accounts.partner_id = interviews.partner_id and coalesce(accounts.customer_id, interviews.customer_id) = interviews.customer_id)));
create policy changed_by_owners on interviews as restrictive for update to public
  using ((select actor_duty()) = 'owner');
create policy not_deleted on interviews as restrictive for all to public
  using (not (test_id in (select tests.id from tests where tests.deleted_at is not null)));
create policy own_or_owners on interviews as restrictive for all to public
  using ((select actor_duty()) = 'owner' or account_id = (select actor_account_id()));
create policy removed_by_owners on interviews as restrictive for delete to public
  using ((select actor_duty()) = 'owner');
create policy tenant on interviews for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant delete, insert, select, update (date, time, ended_at) on interviews to postgres_tenant;

create table invoice_issuer (
  is_only boolean not null default true,
  details jsonb,
  version integer not null default 0,
  constraint invoice_issuer_pkey primary key (is_only),
  constraint invoice_issuer_is_only_check check (is_only)
);
alter table invoice_issuer enable row level security;
create policy admins on invoice_issuer for all to postgres_tenant
  using ((select actor_role()) = 'admin');
grant select, update on invoice_issuer to postgres_tenant;

create table invoice_voids (
  invoice_id uuid not null,
  reason text not null,
  created_at timestamptz not null,
  constraint invoice_voids_pkey primary key (invoice_id),
  constraint invoice_voids_invoice_id_fkey foreign key (invoice_id) references invoices(id)
);
create trigger append_only before delete or update or truncate on invoice_voids for each statement execute function refuse_change();
create trigger release after insert on invoice_voids for each row execute function release_entries();
alter table invoice_voids enable row level security;
create policy admins on invoice_voids for all to postgres_tenant
  using ((select actor_role()) = 'admin');
create policy recipient on invoice_voids for select to postgres_tenant
  using ((exists (select from invoices where invoices.id = invoice_voids.invoice_id)));
grant insert, select on invoice_voids to postgres_tenant;

create table invoices (
  id uuid not null default gen_random_uuid(),
  number integer not null,
  partner_id uuid not null,
  content jsonb not null,
  month text not null generated always as (content ->> 'month') stored,
  created_at timestamptz not null,
  constraint invoices_pkey primary key (id),
  constraint invoices_number_key unique (number),
  constraint invoices_partner_id_fkey foreign key (partner_id) references partners(id)
);
create index invoices_month_idx on invoices (month);
create index invoices_partner_id_number_idx on invoices (partner_id, number);
create trigger append_only before delete or update or truncate on invoices for each statement execute function refuse_change();
create trigger bill after insert on invoices for each row execute function bill_entries();
alter table invoices enable row level security;
create policy admins on invoices for all to postgres_tenant
  using ((select actor_role()) = 'admin');
create policy recipient on invoices for select to postgres_tenant
  using ((select actor_role()) = 'partner' and (select actor_duty()) = 'owner' and partner_id = (select actor_partner_id()));
grant insert, select on invoices to postgres_tenant;

create table journal_entries (
  id uuid not null default gen_random_uuid(),
  position bigint not null generated always as identity,
  at timestamptz not null default clock_timestamp(),
  kind text not null,
  subject_id uuid not null,
  details text[] not null default '{}'::text[],
  is_in_storage boolean not null default false,
  is_in_backup_dir boolean not null default false,
  constraint journal_entries_pkey primary key ("position"),
  constraint journal_entries_id_key unique (id)
);
create index journal_for_backup_dir on journal_entries ("position") where not is_in_backup_dir;
create index journal_for_storage on journal_entries ("position") where not is_in_storage;
alter table journal_entries enable row level security;
create policy about_own_seats on journal_entries for insert to postgres_tenant
  with check (kind = 'personReplaced' and (exists (select from seats where seats.id = journal_entries.subject_id)));
grant insert (kind, subject_id) on journal_entries to postgres_tenant;

create table known_browsers (
  id uuid not null default gen_random_uuid(),
  account_id uuid not null,
  token_hash bytea not null,
  signed_in_at timestamptz not null,
  constraint known_browsers_pkey primary key (account_id, token_hash),
  constraint known_browsers_account_id_fkey foreign key (account_id) references accounts(id) on delete cascade
);
alter table known_browsers enable row level security;
create policy tenant on known_browsers for all to postgres_tenant
  using ((exists (select from accounts where accounts.id = known_browsers.account_id)));
grant delete, select (id, account_id) on known_browsers to postgres_tenant;

create table licence_entries (
  id bigint not null generated always as identity,
  partner_id uuid not null,
  code text not null,
  kind text not null,
  quantity integer not null,
  reason text not null,
  customer_id uuid,
  test_id uuid,
  sitting_id uuid,
  account_id uuid,
  created_at timestamptz not null,
  names_version bigint not null default latest_names_version(),
  constraint licence_entries_pkey primary key (id),
  constraint licence_entries_sitting_id_key unique (sitting_id),
  constraint licence_entries_account_id_fkey foreign key (account_id) references accounts(id),
  constraint licence_entries_partner_id_customer_id_test_id_fkey foreign key (partner_id, customer_id, test_id) references tests(partner_id, customer_id, id),
  constraint licence_entries_partner_id_fkey foreign key (partner_id) references partners(id),
  constraint licence_entries_test_id_sitting_id_fkey foreign key (test_id, sitting_id) references sittings(test_id, id),
  constraint kind_fits_subject check (kind = 'purchase' and num_nonnulls(customer_id, test_id, sitting_id) = 0 or kind = 'reserve' and num_nonnulls(customer_id, test_id) = 2 and sitting_id is null or kind = 'use' and num_nonnulls(customer_id, test_id, sitting_id) = 3 and quantity = 1),
  constraint licence_entries_quantity_check check (quantity <> 0)
);
create index licence_entries_created_at_id_idx on licence_entries (created_at, id) where kind = 'reserve';
create index licence_entries_created_at_idx on licence_entries (created_at) where kind = 'purchase';
create index licence_entries_id_idx on licence_entries (id) where kind <> 'use';
create index licence_entries_partner_id_kind_created_at_idx on licence_entries (partner_id, kind, created_at);
create index licence_entries_test_id_idx on licence_entries (test_id) where kind = 'reserve';
create trigger append_only before delete or update or truncate on licence_entries for each statement execute function refuse_change();
create trigger apply_entry after insert on licence_entries for each row execute function apply_licence_entry();
create trigger count_month after insert on licence_entries for each row when (new.kind <> 'purchase') execute function count_licence_month();
alter table licence_entries enable row level security;
create policy no_viewers on licence_entries as restrictive for all to public
  using ((select actor_duty()) <> 'viewer');
create policy only_admins_sell on licence_entries as restrictive for insert to public
  with check (kind = 'reserve' or (select actor_role()) = 'admin');
create policy tenant on licence_entries for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant insert, select on licence_entries to postgres_tenant;

create table licence_months (
  partner_id uuid not null,
  customer_id uuid not null,
  month text not null,
  code text not null,
  reserved bigint not null,
  finished bigint not null,
  constraint licence_months_pkey primary key (customer_id, month, code),
  constraint licence_months_partner_id_customer_id_fkey foreign key (partner_id, customer_id) references customers(partner_id, id)
);
create index licence_months_partner_id_month_idx on licence_months (partner_id, month);
alter table licence_months enable row level security;
create policy no_viewers on licence_months as restrictive for all to public
  using ((select actor_duty()) <> 'viewer');
create policy tenant on licence_months for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant select on licence_months to postgres_tenant;

create table licence_stock (
  partner_id uuid not null,
  code text not null,
  purchased bigint not null default 0,
  reserved bigint not null default 0,
  finished bigint not null default 0,
  constraint licence_stock_pkey primary key (partner_id, code),
  constraint licence_stock_partner_id_fkey foreign key (partner_id) references partners(id),
  constraint reserved_within_purchased check (reserved >= 0 and reserved <= purchased)
);
alter table licence_stock enable row level security;
create policy tenant on licence_stock for all to postgres_tenant
  using ((select actor_role()) = 'admin' or (select actor_role()) = 'partner' and partner_id = (select actor_partner_id()));
grant select on licence_stock to postgres_tenant;

create table licence_usage (
  partner_id uuid not null,
  customer_id uuid not null,
  code text not null,
  reserved bigint not null default 0,
  finished bigint not null default 0,
  constraint licence_usage_pkey primary key (customer_id, code),
  constraint licence_usage_partner_id_customer_id_fkey foreign key (partner_id, customer_id) references customers(partner_id, id),
  constraint finished_within_reserved check (finished >= 0 and finished <= reserved)
);
alter table licence_usage enable row level security;
create policy tenant on licence_usage for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
create policy viewed_customers on licence_usage as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or customer_id is null or (customer_id in (select viewed_customers())));
grant select on licence_usage to postgres_tenant;

create table logos (
  id uuid not null,
  partner_id uuid not null,
  customer_id uuid,
  constraint logos_pkey primary key (id),
  constraint logos_partner_id_customer_id_key unique nulls not distinct (partner_id, customer_id),
  constraint logos_partner_id_customer_id_fkey foreign key (partner_id, customer_id) references customers(partner_id, id),
  constraint logos_partner_id_id_fkey foreign key (partner_id, id) references stored_files(partner_id, id) on delete cascade
);
alter table logos enable row level security;
create policy printed_by_customers on logos for select to postgres_tenant
  using (customer_id is null and partner_id = (select actor_partner_id()));
create policy tenant on logos for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
create policy viewed_customers on logos as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or customer_id is null or (customer_id in (select viewed_customers())));
grant insert, select on logos to postgres_tenant;

create table mail_holds (
  tenant_id uuid not null,
  failures integer not null,
  failure text not null,
  cause text not null,
  failed_at timestamptz not null,
  held_until timestamptz not null,
  constraint mail_holds_pkey primary key (tenant_id)
);
alter table mail_holds enable row level security;
create policy read_by_admins on mail_holds for select to postgres_tenant
  using ((select actor_role()) = 'admin');
grant select on mail_holds to postgres_tenant;

create table mail_messages (
  id uuid not null default gen_random_uuid(),
  partner_id uuid not null,
  customer_id uuid not null,
  test_id uuid not null,
  digest text not null,
  subject text not null,
  body text not null,
  created_at timestamptz not null,
  constraint mail_messages_pkey primary key (id),
  constraint mail_messages_test_id_digest_key unique (test_id, digest),
  constraint mail_messages_partner_id_customer_id_test_id_fkey foreign key (partner_id, customer_id, test_id) references tests(partner_id, customer_id, id)
);
alter table mail_messages enable row level security;
create policy not_deleted on mail_messages as restrictive for all to public
  using (not (test_id in (select tests.id from tests where tests.deleted_at is not null)));
create policy owners_only on mail_messages as restrictive for all to public
  using ((select actor_duty()) = 'owner');
create policy tenant on mail_messages for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant insert, select on mail_messages to postgres_tenant;

create table mail_pace (
  last_turn timestamptz not null,
  lane text not null default 'ordinary',
  last_tenant_id uuid not null default '00000000-0000-0000-0000-000000000000'::uuid,
  constraint mail_pace_pkey primary key (lane),
  constraint mail_pace_lane_check check (lane = any (array['urgent', 'ordinary']))
);
alter table mail_pace enable row level security;

create table mail_templates (
  test_id uuid not null,
  partner_id uuid not null,
  customer_id uuid not null,
  kind text not null,
  language text not null,
  subject text not null,
  body text not null,
  constraint mail_templates_pkey primary key (test_id, kind, language),
  constraint mail_templates_partner_id_customer_id_test_id_fkey foreign key (partner_id, customer_id, test_id) references tests(partner_id, customer_id, id) on delete cascade,
  constraint mail_templates_kind_check check (kind = any (array['invitation', 'reminder', 'completion'])),
  constraint mail_templates_language_check check (language = any (array['ja', 'en']))
);
alter table mail_templates enable row level security;
create policy assigned on mail_templates as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or (test_id in (select test_viewers.test_id from test_viewers where test_viewers.account_id = (select actor_account_id()))));
create policy tenant on mail_templates for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant insert, select, update on mail_templates to postgres_tenant;

create table mailing_settings (
  test_id uuid not null,
  partner_id uuid not null,
  customer_id uuid not null,
  language text not null,
  sends_completion boolean not null,
  reminder_days integer[] not null,
  reminder_hour integer not null,
  reminded_until timestamptz not null,
  constraint mailing_settings_pkey primary key (test_id),
  constraint mailing_settings_partner_id_customer_id_test_id_fkey foreign key (partner_id, customer_id, test_id) references tests(partner_id, customer_id, id) on delete cascade,
  constraint mailing_settings_language_check check (language = any (array['ja', 'en', 'both'])),
  constraint mailing_settings_reminder_hour_check check (reminder_hour >= 0 and reminder_hour <= 23)
);
alter table mailing_settings enable row level security;
create policy assigned on mailing_settings as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or (test_id in (select test_viewers.test_id from test_viewers where test_viewers.account_id = (select actor_account_id()))));
create policy tenant on mailing_settings for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant insert, select, update on mailing_settings to postgres_tenant;

create table mails (
  id uuid not null,
  partner_id uuid,
  customer_id uuid,
  seat_id uuid,
  recipient text not null,
  subject text not null,
  body text,
  state text not null,
  attempts integer not null default 0,
  cause text,
  created_at timestamptz not null,
  expires_at timestamptz not null,
  sent_at timestamptz,
  is_sending boolean not null default false,
  priority text not null default 'normal',
  tenant_id uuid not null default '00000000-0000-0000-0000-000000000000'::uuid,
  next_attempt_at timestamptz not null default '1970-01-01 00:00:00+00'::timestamptz,
  claimed_until timestamptz not null default '1970-01-01 00:00:00+00'::timestamptz,
  deferrals integer not null default 0,
  failure text,
  constraint mails_pkey primary key (id),
  constraint mails_partner_id_customer_id_fkey foreign key (partner_id, customer_id) references customers(partner_id, id) on delete cascade,
  constraint mails_partner_id_fkey foreign key (partner_id) references partners(id),
  constraint mails_seat_id_fkey foreign key (seat_id) references seats(id) on delete cascade,
  constraint mails_priority_check check (priority = any (array['urgent', 'normal', 'bulk'])),
  constraint mails_state_check check (state = any (array['outbox', 'queued', 'sent', 'refused', 'failed', 'withdrawn']))
);
create index mails_created_at_idx on mails (created_at);
create index mails_failed on mails (created_at) where state = 'failed';
create index mails_queued on mails ((priority = 'urgent'), tenant_id, attempts, (priority = 'bulk'), created_at) where state = 'queued';
create index mails_seat_id_idx on mails (seat_id);
create trigger state_changed after update of state on mails for each row when (new.seat_id is not null) execute function copy_mail_state();
alter table mails enable row level security;
create policy read_by_admins on mails for select to postgres_tenant
  using ((select actor_role()) = 'admin');
create policy written_for_own_tenant on mails for insert to postgres_tenant
  with check ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant insert, select on mails to postgres_tenant;

create table name_history (
  subject_id uuid not null,
  version bigint not null generated by default as identity,
  name text not null,
  login_id text,
  partner_id uuid,
  customer_id uuid,
  constraint name_history_pkey primary key (subject_id, version)
);
create index name_history_version_idx on name_history (version);
create trigger append_only before delete or update or truncate on name_history for each statement execute function refuse_change();
alter table name_history enable row level security;
create policy tenant on name_history for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
create policy viewed_customers on name_history as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or customer_id is null or (customer_id in (select viewed_customers())));
grant select on name_history to postgres_tenant;

create table news (
  id uuid not null default gen_random_uuid(),
  title text not null,
  body text not null,
  audience text not null,
  starts_at timestamptz,
  ends_at timestamptz,
  version integer not null default 1,
  created_at timestamptz not null,
  constraint news_pkey primary key (id),
  constraint news_audience_check check (audience = any (array['everyone', 'partners', 'customers'])),
  constraint news_check check (ends_at >= starts_at)
);
alter table news enable row level security;
create policy read_by_audience on news for select to postgres_tenant
  using ((audience = any (array['everyone', (select actor_role()) || 's'])) and is_on_show(starts_at, ends_at));
create policy written_by_admins on news for all to postgres_tenant
  using ((select actor_role()) = 'admin');
grant delete, insert, select, update on news to postgres_tenant;

create table norm_adoptions (
  position bigint not null generated always as identity,
  instrument_id uuid not null,
  partner_id uuid,
  customer_id uuid,
  norm_id uuid,
  created_at timestamptz not null,
  constraint norm_adoptions_pkey primary key ("position"),
  constraint norm_adoptions_instrument_id_fkey foreign key (instrument_id) references instruments(id),
  constraint norm_adoptions_instrument_id_norm_id_fkey foreign key (instrument_id, norm_id) references norms(instrument_id, id) on delete cascade,
  constraint norm_adoptions_partner_id_customer_id_fkey foreign key (partner_id, customer_id) references customers(partner_id, id) match full on delete cascade
);
create index norm_adoptions_instrument_id_customer_id_position_idx on norm_adoptions (instrument_id, customer_id, "position");
alter table norm_adoptions enable row level security;
create policy published on norm_adoptions for select to postgres_tenant
  using (partner_id is null);
create policy tenant on norm_adoptions for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
create policy viewed_customers on norm_adoptions as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or customer_id is null or (customer_id in (select viewed_customers())));
grant insert, select on norm_adoptions to postgres_tenant;

create table norms (
  id uuid not null default gen_random_uuid(),
  instrument_id uuid not null,
  partner_id uuid,
  customer_id uuid,
  content jsonb not null,
  created_at timestamptz not null,
  source text not null default 'tests',
  constraint norms_pkey primary key (id),
  constraint norms_instrument_id_id_key unique (instrument_id, id),
  constraint norms_instrument_id_fkey foreign key (instrument_id) references instruments(id),
  constraint norms_partner_id_customer_id_fkey foreign key (partner_id, customer_id) references customers(partner_id, id) match full on delete cascade,
  constraint norms_source_check check (source = any (array['tests', 'table']))
);
create trigger never_changes before update on norms for each statement execute function refuse_change();
alter table norms enable row level security;
create policy published on norms for select to postgres_tenant
  using (partner_id is null);
create policy tenant on norms for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
create policy viewed_customers on norms as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or customer_id is null or (customer_id in (select viewed_customers())));
grant insert, select on norms to postgres_tenant;

create table partners (
  id uuid not null default gen_random_uuid(),
  name text not null,
  system_name text not null,
  contact_name text not null,
  contact_email text not null,
  created_at timestamptz not null,
  postcode text not null default '',
  prefecture text not null default '',
  address1 text not null default '',
  address2 text not null default '',
  phone text not null default '',
  fax text not null default '',
  contact_phone text not null default '',
  second_contact_name text not null default '',
  second_contact_email text not null default '',
  allows_test_requests boolean not null default false,
  element_names text[] not null default '{}'::text[],
  version integer not null default 1,
  constraint partners_pkey primary key (id)
);
create trigger record_name after insert on partners for each row execute function record_name('id');
create constraint trigger record_renaming after update of name on partners deferrable initially deferred for each row when (old.name <> new.name) execute function record_name('id');
alter table partners enable row level security;
create policy seen_by_customers on partners for select to postgres_tenant
  using (id = (select actor_partner_id()));
create policy tenant on partners for all to postgres_tenant
  using ((select actor_role()) = 'admin' or (select actor_role()) = 'partner' and id = (select actor_partner_id()));
grant insert, select, update on partners to postgres_tenant;

create table parts (
  id uuid not null default gen_random_uuid(),
  partner_id uuid not null,
  customer_id uuid not null,
  test_id uuid not null,
  position integer not null,
  instrument_id uuid not null,
  norm_id uuid,
  scale_names jsonb not null,
  weights jsonb,
  time_limit_minutes integer,
  stress_uses_three boolean not null default false,
  is_preview boolean not null default false,
  hides_key boolean not null default false,
  constraint parts_pkey primary key (id),
  constraint parts_test_id_id_key unique (test_id, id),
  constraint parts_test_id_position_key unique (test_id, "position"),
  constraint parts_instrument_id_fkey foreign key (instrument_id) references instruments(id),
  constraint parts_instrument_id_norm_id_fkey foreign key (instrument_id, norm_id) references norms(instrument_id, id),
  constraint parts_partner_id_customer_id_test_id_fkey foreign key (partner_id, customer_id, test_id) references tests(partner_id, customer_id, id),
  constraint parts_time_limit_minutes_check check (time_limit_minutes > 0)
);
create index parts_instrument_id_idx on parts (instrument_id);
alter table parts enable row level security;
create policy assigned on parts as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or (test_id in (select test_viewers.test_id from test_viewers where test_viewers.account_id = (select actor_account_id()))) or (test_id in (select open_interviews.test_id from open_interviews() open_interviews(id, partner_id, customer_id, test_id, seat_id, account_id, date, "time", rated_at, ended_at))));
create policy no_previews on parts as restrictive for all to public
  using (not is_preview);
create policy tenant on parts for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant insert, select, update on parts to postgres_tenant;

create table password_resets (
  token_hash bytea not null,
  account_id uuid not null,
  expires_at timestamptz not null,
  constraint password_resets_pkey primary key (token_hash),
  constraint password_resets_account_id_fkey foreign key (account_id) references accounts(id) on delete cascade
);
create index password_resets_account_id_idx on password_resets (account_id);
alter table password_resets enable row level security;
create policy made_by_owners on password_resets as restrictive for insert to public
  with check ((select actor_duty()) = 'owner');
create policy tenant on password_resets for all to postgres_tenant
  using ((exists (select from accounts where accounts.id = password_resets.account_id)));
grant delete, insert, select (account_id) on password_resets to postgres_tenant;

create table passwords (
  account_id uuid not null,
  hash text not null,
  constraint passwords_pkey primary key (account_id),
  constraint passwords_account_id_fkey foreign key (account_id) references accounts(id) on delete cascade
);
create trigger journal_replacement after update of hash on passwords for each row execute function record_in_journal('passwordReplaced', 'account_id');
alter table passwords enable row level security;
create policy tenant on passwords for all to postgres_tenant
  using ((exists (select from accounts where accounts.id = passwords.account_id)));
grant delete, insert, select (account_id), update on passwords to postgres_tenant;

create table pdf_outputs (
  seat_id uuid not null,
  partner_id uuid not null,
  customer_id uuid not null,
  test_id uuid not null,
  count integer not null default 1,
  constraint pdf_outputs_pkey primary key (seat_id),
  constraint pdf_outputs_partner_id_customer_id_test_id_fkey foreign key (partner_id, customer_id, test_id) references tests(partner_id, customer_id, id),
  constraint pdf_outputs_test_id_seat_id_fkey foreign key (test_id, seat_id) references seats(test_id, id) on delete cascade
);
create index pdf_outputs_test_id_idx on pdf_outputs (test_id);
alter table pdf_outputs enable row level security;
create policy assigned on pdf_outputs as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or (test_id in (select test_viewers.test_id from test_viewers where test_viewers.account_id = (select actor_account_id()))) or (seat_id in (select open_interviews.seat_id from open_interviews() open_interviews(id, partner_id, customer_id, test_id, seat_id, account_id, date, "time", rated_at, ended_at))));
create policy tenant on pdf_outputs for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant insert, select, update on pdf_outputs to postgres_tenant;

create table pending_files (
  id uuid not null,
  partner_id uuid not null,
  customer_id uuid,
  created_at timestamptz not null,
  size bigint not null default 0,
  constraint pending_files_pkey primary key (id),
  constraint pending_files_size_check check (size >= 0)
);
alter table pending_files enable row level security;
create policy tenant on pending_files for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant delete, insert, select, update (size) on pending_files to postgres_tenant;

create table price_lists (
  partner_id uuid not null,
  prices jsonb not null,
  version integer not null,
  constraint price_lists_pkey primary key (partner_id),
  constraint price_lists_partner_id_fkey foreign key (partner_id) references partners(id)
);
alter table price_lists enable row level security;
create policy admins on price_lists for all to postgres_tenant
  using ((select actor_role()) = 'admin');
grant insert, select, update on price_lists to postgres_tenant;

create table pseudonym_secret (
  secret bytea not null,
  constraint pseudonym_secret_pkey primary key (secret)
);
alter table pseudonym_secret enable row level security;

create table purchase_terms (
  entry_id bigint not null,
  unit_price integer,
  tax_rate integer,
  constraint purchase_terms_pkey primary key (entry_id),
  constraint purchase_terms_entry_id_fkey foreign key (entry_id) references licence_entries(id)
);
alter table purchase_terms enable row level security;
create policy admins on purchase_terms for all to postgres_tenant
  using ((select actor_role()) = 'admin');
grant insert, select, update on purchase_terms to postgres_tenant;

create table quota_limits (
  partner_id uuid not null,
  customer_id uuid,
  kind text not null,
  amount bigint not null,
  constraint quota_limits_partner_id_customer_id_kind_key unique nulls not distinct (partner_id, customer_id, kind),
  constraint quota_limits_partner_id_customer_id_fkey foreign key (partner_id, customer_id) references customers(partner_id, id) on delete cascade,
  constraint quota_limits_partner_id_fkey foreign key (partner_id) references partners(id),
  constraint quota_limits_amount_check check (amount >= 0),
  constraint quota_limits_kind_check check (kind = any (array['storage', 'examineeMails', 'sampleMails', 'noticeMails']))
);
alter table quota_limits enable row level security;
create policy read_by_those_bound on quota_limits for select to postgres_tenant
  using (partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id is null or customer_id = (select actor_customer_id())));
create policy set_by_admins on quota_limits for all to postgres_tenant
  using ((select actor_role()) = 'admin');
grant delete, insert, select, update on quota_limits to postgres_tenant;

create table rating_scales (
  customer_id uuid not null,
  key text not null,
  partner_id uuid not null,
  name text not null,
  levels text[] not null,
  position integer,
  constraint rating_scales_pkey primary key (customer_id, key),
  constraint rating_scales_partner_id_customer_id_fkey foreign key (partner_id, customer_id) references customers(partner_id, id) on delete cascade,
  constraint rating_scales_levels_check check (cardinality(levels) = 5)
);
alter table rating_scales enable row level security;
create policy tenant on rating_scales for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
create policy viewed_customers on rating_scales as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or customer_id is null or (customer_id in (select viewed_customers())));
grant insert, select, update (position) on rating_scales to postgres_tenant;

create table remaining_notices (
  test_id uuid not null,
  notice_count integer not null,
  is_held boolean not null default false,
  constraint remaining_notices_pkey primary key (test_id, notice_count),
  constraint remaining_notices_test_id_fkey foreign key (test_id) references tests(id) on delete cascade
);
alter table remaining_notices enable row level security;

create table report_batches (
  id uuid not null default gen_random_uuid(),
  position bigint not null generated always as identity,
  partner_id uuid not null,
  customer_id uuid not null,
  test_id uuid not null,
  account_id uuid not null,
  format text not null,
  seat_ids uuid[] not null,
  state text not null default 'queued',
  failure text,
  run integer not null default 0,
  done integer not null default 0,
  total integer not null,
  file_id uuid,
  created_at timestamptz not null,
  started_at timestamptz,
  updated_at timestamptz not null,
  weights jsonb,
  names_version bigint not null default latest_names_version(),
  reports text[] not null default '{}'::text[],
  constraint report_batches_pkey primary key (id),
  constraint report_batches_account_id_fkey foreign key (account_id) references accounts(id),
  constraint report_batches_file_id_fkey foreign key (file_id) references stored_files(id) on delete set null,
  constraint report_batches_partner_id_customer_id_test_id_fkey foreign key (partner_id, customer_id, test_id) references tests(partner_id, customer_id, id),
  constraint report_batches_check check ((state = 'failed') = (failure is not null)),
  constraint report_batches_format_check check (format = any (array['pdf', 'zip'])),
  constraint report_batches_state_check check (state = any (array['queued', 'running', 'done', 'failed']))
);
create index batches_failed on report_batches (updated_at) where state = 'failed';
create index live_batches on report_batches (customer_id, "position") where state = any (array['queued', 'running']);
create index report_batches_file_id_idx on report_batches (file_id);
create index report_batches_position_idx on report_batches ("position");
create index report_batches_test_id_position_idx on report_batches (test_id, "position");
alter table report_batches enable row level security;
create policy assigned on report_batches as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or (test_id in (select test_viewers.test_id from test_viewers where test_viewers.account_id = (select actor_account_id()))));
create policy not_deleted on report_batches as restrictive for all to public
  using (not (test_id in (select tests.id from tests where tests.deleted_at is not null)));
create policy tenant on report_batches for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant insert, select, update on report_batches to postgres_tenant;

create table rescorings (
  part_id uuid not null,
  id uuid not null,
  partner_id uuid not null,
  customer_id uuid not null,
  test_id uuid not null,
  state text not null,
  reached_number integer not null,
  last_number integer not null,
  rescored_count integer not null,
  requested_at timestamptz not null,
  earlier_weights jsonb not null default '{}'::jsonb,
  constraint rescorings_pkey primary key (part_id),
  constraint rescorings_id_key unique (id),
  constraint rescorings_partner_id_customer_id_test_id_fkey foreign key (partner_id, customer_id, test_id) references tests(partner_id, customer_id, id),
  constraint rescorings_test_id_part_id_fkey foreign key (test_id, part_id) references parts(test_id, id),
  constraint rescorings_state_check check (state = any (array['running', 'done', 'failed']))
);
alter table rescorings enable row level security;
create policy assigned on rescorings as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or (test_id in (select test_viewers.test_id from test_viewers where test_viewers.account_id = (select actor_account_id()))) or (test_id in (select open_interviews.test_id from open_interviews() open_interviews(id, partner_id, customer_id, test_id, seat_id, account_id, date, "time", rated_at, ended_at))));
create policy tenant on rescorings for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant insert, select, update on rescorings to postgres_tenant;

create table restores (
  backed_up_at timestamptz not null,
  restored_at timestamptz not null,
  resumed_at timestamptz
);
alter table restores enable row level security;

create table results (
  sitting_id uuid not null,
  revision integer not null default 1,
  partner_id uuid not null,
  customer_id uuid not null,
  test_id uuid not null,
  norm_id uuid,
  raw json not null,
  scores double precision[],
  consistency double precision,
  ranking text[] not null,
  flags text[] not null,
  created_at timestamptz not null,
  is_preview boolean not null default false,
  constraint results_pkey primary key (sitting_id, revision),
  constraint results_norm_id_fkey foreign key (norm_id) references norms(id),
  constraint results_partner_id_customer_id_test_id_fkey foreign key (partner_id, customer_id, test_id) references tests(partner_id, customer_id, id),
  constraint results_test_id_sitting_id_fkey foreign key (test_id, sitting_id) references sittings(test_id, id)
);
create index results_test_id_idx on results (test_id);
create trigger copy_to_seats after insert on results referencing new table as added for each statement execute function copy_new_results();
create trigger inherit_preview before insert on results for each row execute function inherit_preview();
alter table results enable row level security;
create policy assigned on results as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or (test_id in (select test_viewers.test_id from test_viewers where test_viewers.account_id = (select actor_account_id()))) or (sitting_id in (select interviewed_sittings())));
create policy no_previews on results as restrictive for all to public
  using (not is_preview);
create policy tenant on results for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant insert, select on results to postgres_tenant;

create table retention_notices (
  test_id uuid not null,
  partner_id uuid not null,
  customer_id uuid not null,
  noticed_on date not null,
  erase_on date not null,
  mail_id uuid not null,
  mail_state text not null,
  constraint retention_notices_pkey primary key (test_id),
  constraint retention_notices_partner_id_customer_id_test_id_fkey foreign key (partner_id, customer_id, test_id) references tests(partner_id, customer_id, id) on delete cascade
);
create index retention_notices_customer_id_idx on retention_notices (customer_id);
alter table retention_notices enable row level security;
create policy no_viewers on retention_notices as restrictive for all to public
  using ((select actor_duty()) <> 'viewer');
create policy tenant on retention_notices for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant delete, insert, select on retention_notices to postgres_tenant;

create table retention_periods (
  customer_id uuid not null,
  partner_id uuid not null,
  months integer not null,
  constraint retention_periods_pkey primary key (customer_id),
  constraint retention_periods_partner_id_customer_id_fkey foreign key (partner_id, customer_id) references customers(partner_id, id) on delete cascade,
  constraint retention_periods_months_check check (months > 0)
);
alter table retention_periods enable row level security;
create policy tenant on retention_periods for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
create policy viewed_customers on retention_periods as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or customer_id is null or (customer_id in (select viewed_customers())));
grant delete, insert, select, update on retention_periods to postgres_tenant;

create table roster_uploads (
  id uuid not null default gen_random_uuid(),
  position bigint not null generated always as identity,
  partner_id uuid not null,
  customer_id uuid not null,
  test_id uuid not null,
  file_id uuid,
  mode text not null,
  includes_started boolean not null,
  row_count integer not null,
  changed_count integer not null,
  skipped_count integer not null,
  created_at timestamptz not null,
  field_keys text[] not null default '{}'::text[],
  constraint roster_uploads_pkey primary key (id),
  constraint roster_uploads_file_id_fkey foreign key (file_id) references stored_files(id) on delete set null,
  constraint roster_uploads_partner_id_customer_id_test_id_fkey foreign key (partner_id, customer_id, test_id) references tests(partner_id, customer_id, id) on delete cascade,
  constraint roster_uploads_mode_check check (mode = any (array['update', 'add']))
);
create index roster_uploads_file_id_idx on roster_uploads (file_id);
create index roster_uploads_test_id_position_idx on roster_uploads (test_id, "position");
alter table roster_uploads enable row level security;
create policy no_viewers on roster_uploads as restrictive for all to public
  using ((select actor_duty()) <> 'viewer');
create policy tenant on roster_uploads for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant insert, select on roster_uploads to postgres_tenant;

create table saved_views (
  id uuid not null default gen_random_uuid(),
  partner_id uuid not null,
  customer_id uuid not null,
  name text not null,
  settings jsonb not null,
  version integer not null default 1,
  constraint saved_views_pkey primary key (id),
  constraint saved_views_name unique (customer_id, name),
  constraint saved_views_partner_id_customer_id_fkey foreign key (partner_id, customer_id) references customers(partner_id, id) on delete cascade
);
alter table saved_views enable row level security;
create policy owners on saved_views as restrictive for all to public
  using ((select actor_duty()) = 'owner');
create policy tenant on saved_views for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant delete, insert, select, update on saved_views to postgres_tenant;

create table seat_counts (
  partner_id uuid not null,
  customer_id uuid not null,
  test_id uuid not null,
  status text not null,
  change integer not null,
  is_folded boolean not null default false,
  is_erased boolean not null default false,
  constraint seat_counts_partner_id_customer_id_test_id_fkey foreign key (partner_id, customer_id, test_id) references tests(partner_id, customer_id, id)
);
create index seat_counts_test_id_idx on seat_counts (test_id);
create index seat_counts_to_fold on seat_counts (test_id) where not is_folded;
alter table seat_counts enable row level security;
create policy assigned on seat_counts as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or (test_id in (select test_viewers.test_id from test_viewers where test_viewers.account_id = (select actor_account_id()))));
create policy not_deleted on seat_counts as restrictive for all to public
  using (not (test_id in (select tests.id from tests where tests.deleted_at is not null)));
create policy tenant on seat_counts for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant select on seat_counts to postgres_tenant;

create table seat_mails (
  id uuid not null default gen_random_uuid(),
  partner_id uuid not null,
  customer_id uuid not null,
  test_id uuid not null,
  seat_id uuid not null,
  round integer not null,
  kind text not null,
  state text not null default 'pending',
  is_current boolean not null default true,
  created_at timestamptz not null,
  sent_at timestamptz,
  message_id uuid,
  constraint seat_mails_pkey primary key (id),
  constraint seat_mails_seat_id_round_key unique (seat_id, round),
  constraint seat_mails_message_id_fkey foreign key (message_id) references mail_messages(id),
  constraint seat_mails_partner_id_customer_id_test_id_fkey foreign key (partner_id, customer_id, test_id) references tests(partner_id, customer_id, id),
  constraint seat_mails_seat_id_fkey foreign key (seat_id) references seats(id) on delete cascade,
  constraint message_has_text check ((kind = 'message') = (message_id is not null)),
  constraint seat_mails_kind_check check (kind = any (array['invitation', 'reminder', 'completion', 'message'])),
  constraint seat_mails_state_check check (state = any (array['pending', 'outbox', 'queued', 'sent', 'refused', 'failed', 'withdrawn']))
);
create index seat_mails_message_id_idx on seat_mails (message_id) where message_id is not null;
create index seat_mails_test_id_state_idx on seat_mails (test_id, state);
create trigger mails_removed after delete on seat_mails referencing old table as removed for each statement execute function delete_unaddressed_messages();
alter table seat_mails enable row level security;
create policy assigned on seat_mails as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or (test_id in (select test_viewers.test_id from test_viewers where test_viewers.account_id = (select actor_account_id()))));
create policy not_deleted on seat_mails as restrictive for all to public
  using (not (test_id in (select tests.id from tests where tests.deleted_at is not null)));
create policy tenant on seat_mails for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant insert, select, update on seat_mails to postgres_tenant;

create table seats (
  id uuid not null default gen_random_uuid(),
  partner_id uuid not null,
  customer_id uuid not null,
  test_id uuid not null,
  number integer not null,
  login_id text not null,
  name text,
  kana text,
  typed_name jsonb,
  birth_date date,
  gender smallint not null default 0,
  verdict smallint not null default 0,
  memo1 text,
  memo2 text,
  consented_at timestamptz,
  consent_version text,
  consent_covers_research boolean not null default false,
  status text not null default 'notStarted',
  started_at timestamptz,
  finished_at timestamptz,
  name_keys text not null generated always as ((((((coalesce(search_key(name), '') || ' ') || coalesce(replace(kana, ' ', ''), '')) || ' ') || coalesce(search_key((typed_name ->> 'familyName') || (typed_name ->> 'givenName')), '')) || ' ') || coalesce(search_key((typed_name ->> 'familyKana') || (typed_name ->> 'givenKana')), '')) stored,
  login_key text not null generated always as (lower(login_id collate "C")) stored,
  is_indexed boolean not null default false,
  email text,
  link_token text,
  version integer not null default 1,
  is_preview boolean not null default false,
  is_from_roster boolean not null default false,
  personal_deadline timestamptz,
  extra_minutes integer not null default 0,
  language text not null default 'ja',
  questionnaire_answers jsonb,
  erased_at timestamptz,
  handed_out_by text,
  held_since timestamptz,
  needs_link_first boolean not null default false,
  fields jsonb not null default '{}'::jsonb,
  raw_scores double precision[],
  is_flagged boolean,
  decision_id uuid,
  constraint seats_pkey primary key (id),
  constraint seats_login_id unique (test_id, login_id) deferrable,
  constraint seats_test_id_id_key unique (test_id, id),
  constraint seats_test_id_number_key unique (test_id, number),
  constraint seats_decision_id_fkey foreign key (decision_id) references decisions(id),
  constraint seats_partner_id_customer_id_test_id_fkey foreign key (partner_id, customer_id, test_id) references tests(partner_id, customer_id, id),
  constraint seats_extra_minutes_check check (extra_minutes >= 0),
  constraint seats_gender_check check (gender = any (array[0, 1, 2])),
  constraint seats_handed_out_by_check check (handed_out_by = any (array['slip', 'file'])),
  constraint seats_language_check check (language = any (array['ja', 'en'])),
  constraint seats_number_check check (number > 0),
  constraint seats_status_check check (status = any (array['notStarted', 'inProgress', 'finished'])),
  constraint seats_verdict_check check (verdict = any (array[0, 1, 2]))
);
create index seats_decision_id_idx on seats (decision_id) where decision_id is not null;
create index seats_in_progress on seats (test_id) where status = 'inProgress';
create unique index seats_link_token_idx on seats (link_token) where link_token is not null;
create index seats_own_ids on seats (test_id, "left"(login_id, 5)) where login_id !~ '^[ACEFGHJKMNPRTWXY][ACEFGHJKMNPRTWXY34679]{7}$';
create index seats_search on seats using gin (grams(name_keys) collate "C", grams(login_key) collate "C", tokyo_date_terms(coalesce(finished_at, started_at)), (array[partner_id, customer_id])) where is_indexed;
create index seats_test_id_held_since_idx on seats (test_id, held_since) where held_since is not null;
create index seats_test_id_personal_deadline_idx on seats (test_id, personal_deadline) where personal_deadline is not null;
create index seats_to_index on seats (partner_id) where not is_indexed;
create index seats_undecided on seats (test_id) where status = 'finished' and verdict = 0 and erased_at is null;
create trigger address_changed after update of email on seats for each row when (old.email is not null and old.email is distinct from new.email) execute function outdate_seat_mails();
create trigger addressee_changed after update of email, held_since on seats for each row when (old.email is not null and (old.email is distinct from new.email or old.held_since is distinct from new.held_since)) execute function outdate_seat_messages();
create trigger advance_version before update of login_id, name, kana, birth_date, gender, email, verdict, memo1, memo2, fields on seats for each row when (old.login_id is distinct from new.login_id or old.name is distinct from new.name or old.kana is distinct from new.kana or old.birth_date is distinct from new.birth_date or old.gender is distinct from new.gender or old.email is distinct from new.email or old.verdict is distinct from new.verdict or old.memo1 is distinct from new.memo1 or old.memo2 is distinct from new.memo2 or old.fields is distinct from new.fields) execute function advance_seat_version();
create trigger count_added after insert on seats referencing new table as changed for each statement execute function count_seats();
create trigger count_removed after delete on seats referencing old table as changed for each statement execute function count_seats();
create trigger delete_interviews after update of held_since, erased_at on seats for each row when (old.held_since is distinct from new.held_since or old.erased_at is distinct from new.erased_at) execute function delete_seat_interviews();
create trigger delete_unnamed_interviews after update of name, kana, typed_name, email on seats for each row when (new.status = 'notStarted' and num_nonnulls(old.name, old.kana, old.typed_name, old.email) > 0 and num_nonnulls(new.name, new.kana, new.typed_name, new.email) = 0) execute function delete_seat_interviews();
create trigger guard_seen_id before update of status on seats for each row when (old.status = 'finished' and new.status <> 'finished' and new.birth_date is null) execute function guard_seen_id();
create trigger journal_details after update of login_id, link_token, email, name, kana, typed_name, birth_date, memo1, memo2 on seats for each row when (new.erased_at is null and not new.is_preview and (old.is_from_roster or not new.is_from_roster or num_nonnulls(old.link_token, old.email, old.name, old.kana, old.birth_date, old.memo1, old.memo2) > 0)) execute function record_withdrawn_details();
create trigger journal_erasure after update of erased_at on seats for each row when (old.erased_at is null and new.erased_at is not null) execute function record_in_journal('personErased', 'id');
create trigger journal_fields after update of fields on seats for each row when (new.erased_at is null and old.fields <> '{}'::jsonb and not new.fields @> old.fields) execute function record_withdrawn_fields();
create trigger judge_login_id before update of login_id on seats for each row when (old.login_id <> new.login_id) execute function judge_login_id();
create trigger leave_decision before update of verdict on seats for each row when (old.verdict <> new.verdict and old.decision_id is not null) execute function leave_decision();
create trigger link_revoked after update of link_token on seats for each row when (old.email is not null and new.link_token is null) execute function outdate_seat_mails();
create trigger status_changed after update of status, erased_at on seats for each row when ((old.status is distinct from new.status or old.erased_at is distinct from new.erased_at) and not new.is_preview) execute function recount_seat();
alter table seats enable row level security;
create policy assigned on seats as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or (test_id in (select test_viewers.test_id from test_viewers where test_viewers.account_id = (select actor_account_id()))) or (id in (select open_interviews.seat_id from open_interviews() open_interviews(id, partner_id, customer_id, test_id, seat_id, account_id, date, "time", rated_at, ended_at))));
create policy erased_is_final on seats as restrictive for update to public
  using (erased_at is null);
create policy erased_is_kept on seats as restrictive for delete to public
  using (erased_at is null);
create policy no_previews on seats as restrictive for all to public
  using (not is_preview);
create policy not_deleted on seats as restrictive for all to public
  using (not (test_id in (select tests.id from tests where tests.deleted_at is not null)));
create policy tenant on seats for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant delete, insert, select, update on seats to postgres_tenant;

create table second_factors (
  account_id uuid not null,
  secret text not null,
  confirmed_at timestamptz,
  last_step bigint not null default 0,
  recovery_hashes text[] not null default '{}'::text[],
  constraint second_factors_pkey primary key (account_id),
  constraint second_factors_account_id_fkey foreign key (account_id) references accounts(id) on delete cascade
);
create trigger journal_confirmation after update of confirmed_at on second_factors for each row when (old.confirmed_at is null and new.confirmed_at is not null) execute function record_in_journal('secondFactorAdded', 'account_id');
create trigger journal_recovery after update of recovery_hashes on second_factors for each row when (not new.recovery_hashes @> old.recovery_hashes) execute function record_in_journal('recoveryCodeSpent', 'account_id');
create trigger journal_removal after delete on second_factors for each row when (old.confirmed_at is not null) execute function record_in_journal('secondFactorRemoved', 'account_id');
alter table second_factors enable row level security;
create policy tenant on second_factors for all to postgres_tenant
  using ((exists (select from accounts where accounts.id = second_factors.account_id)));
grant delete, select (account_id, confirmed_at) on second_factors to postgres_tenant;

create table sign_in_attempts (
  key bytea not null,
  count integer not null,
  last_at timestamptz not null,
  exempt_until timestamptz,
  constraint sign_in_attempts_pkey primary key (key)
);
alter table sign_in_attempts enable row level security;

create table sittings (
  id uuid not null default gen_random_uuid(),
  partner_id uuid not null,
  customer_id uuid not null,
  test_id uuid not null,
  seat_id uuid not null,
  part_id uuid not null,
  attempt integer not null default 1,
  is_current boolean not null default true,
  is_preview boolean not null default false,
  choice_counts smallint[] not null,
  variants smallint[],
  answers jsonb not null default '{}'::jsonb,
  seq integer not null default 0,
  started_at timestamptz not null,
  deadline timestamptz,
  ended_at timestamptz,
  end_reason text,
  set_aside_for text,
  is_paper boolean not null default false,
  constraint sittings_pkey primary key (id),
  constraint sittings_seat_id_part_id_attempt_key unique (seat_id, part_id, attempt),
  constraint sittings_test_id_id_key unique (test_id, id),
  constraint sittings_partner_id_customer_id_test_id_fkey foreign key (partner_id, customer_id, test_id) references tests(partner_id, customer_id, id),
  constraint sittings_test_id_part_id_fkey foreign key (test_id, part_id) references parts(test_id, id),
  constraint sittings_test_id_seat_id_fkey foreign key (test_id, seat_id) references seats(test_id, id),
  constraint sittings_check check ((ended_at is null) = (end_reason is null)),
  constraint sittings_end_reason_check check (end_reason = any (array['finished', 'timedOut'])),
  constraint sittings_set_aside_for_check check (set_aside_for = any (array['reset', 'retake']))
) with (fillfactor=80);
create index sittings_seat_id_idx on sittings (seat_id) where ended_at is null and is_current;
create unique index sittings_seat_id_part_id_idx on sittings (seat_id, part_id) where is_current;
create index sittings_timed_out on sittings (test_id) where end_reason = 'timedOut' and is_current;
create trigger copy_to_seat after update of is_current on sittings for each row when (old.is_current <> new.is_current) execute function copy_current_results();
create trigger inherit_preview before insert on sittings for each row execute function inherit_preview();
alter table sittings enable row level security;
create policy assigned on sittings as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or (test_id in (select test_viewers.test_id from test_viewers where test_viewers.account_id = (select actor_account_id()))) or (seat_id in (select open_interviews.seat_id from open_interviews() open_interviews(id, partner_id, customer_id, test_id, seat_id, account_id, date, "time", rated_at, ended_at))));
create policy no_previews on sittings as restrictive for all to public
  using (not is_preview);
create policy tenant on sittings for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant select, update (is_current, deadline, ended_at, end_reason, set_aside_for) on sittings to postgres_tenant;

create table staff_sessions (
  id uuid not null default gen_random_uuid(),
  token_hash bytea not null,
  account_id uuid not null,
  address text,
  created_at timestamptz not null,
  expires_at timestamptz not null,
  last_seen_at timestamptz not null,
  browser_hash bytea,
  constraint staff_sessions_pkey primary key (id),
  constraint staff_sessions_token_hash_key unique (token_hash),
  constraint staff_sessions_account_id_fkey foreign key (account_id) references accounts(id) on delete cascade
);
create index staff_sessions_account_id_idx on staff_sessions (account_id);
alter table staff_sessions enable row level security;
create policy tenant on staff_sessions for all to postgres_tenant
  using ((exists (select from accounts where accounts.id = staff_sessions.account_id)));
grant delete, select (id, account_id, address, created_at, expires_at, last_seen_at) on staff_sessions to postgres_tenant;

create table stored_files (
  id uuid not null default gen_random_uuid(),
  partner_id uuid not null,
  customer_id uuid,
  purpose text not null,
  name text not null,
  content_type text not null,
  size bigint not null,
  seat_ids uuid[] not null default '{}'::uuid[],
  created_at timestamptz not null,
  expires_at timestamptz,
  constraint stored_files_pkey primary key (id),
  constraint stored_files_partner_id_id_key unique (partner_id, id),
  constraint stored_files_partner_id_customer_id_fkey foreign key (partner_id, customer_id) references customers(partner_id, id),
  constraint stored_files_partner_id_fkey foreign key (partner_id) references partners(id)
);
create index stored_files_expires_at_idx on stored_files (expires_at) where expires_at is not null;
create index stored_files_partner_id_customer_id_idx on stored_files (partner_id, customer_id);
create trigger journal_removal after delete on stored_files for each row when (old.purpose <> 'logo') execute function record_in_journal('fileRemoved', 'id');
alter table stored_files enable row level security;
create policy tenant on stored_files for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
create policy viewers_read_logos on stored_files as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or purpose = 'logo');
grant delete, insert, select, update (seat_ids) on stored_files to postgres_tenant;

create table test_viewers (
  account_id uuid not null,
  test_id uuid not null,
  partner_id uuid not null,
  customer_id uuid not null,
  constraint test_viewers_pkey primary key (account_id, test_id),
  constraint test_viewers_account_id_fkey foreign key (account_id) references accounts(id) on delete cascade,
  constraint test_viewers_partner_id_customer_id_test_id_fkey foreign key (partner_id, customer_id, test_id) references tests(partner_id, customer_id, id)
);
create trigger journal_removal after delete on test_viewers for each row execute function record_in_journal('viewerUnassigned', 'account_id', 'test_id');
alter table test_viewers enable row level security;
create policy own_or_managed on test_viewers as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or account_id = (select actor_account_id()));
create policy tenant on test_viewers for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant delete, insert, select on test_viewers to postgres_tenant;

create table tests (
  id uuid not null default gen_random_uuid(),
  partner_id uuid not null,
  customer_id uuid not null,
  key text not null,
  name text not null,
  starts_at timestamptz not null,
  ends_at timestamptz not null,
  is_visible boolean not null default true,
  reports text[] not null,
  created_at timestamptz not null,
  deleted_at timestamptz,
  grace_minutes integer not null default 0,
  version integer not null default 1,
  granted_licences integer not null default 0,
  closed_out_at timestamptz,
  was_visible boolean not null default true,
  purged_at timestamptz,
  is_preview boolean not null default false,
  options jsonb not null default '{}'::jsonb,
  name_key text not null default '',
  constraint tests_pkey primary key (id),
  constraint tests_key_key unique (key),
  constraint tests_partner_id_customer_id_id_key unique (partner_id, customer_id, id),
  constraint tests_partner_id_customer_id_fkey foreign key (partner_id, customer_id) references customers(partner_id, id),
  constraint deleted_is_hidden check (deleted_at is null or not is_visible),
  constraint tests_check check (ends_at >= starts_at),
  constraint tests_check1 check (purged_at is null or deleted_at is not null),
  constraint tests_grace_minutes_check check (grace_minutes >= 0),
  constraint tests_granted_licences_check check (granted_licences >= 0),
  constraint tests_options_check check ((options ->> 'videoUrl') ~~ 'https://%')
);
create index tests_customer_id_created_at_idx on tests (customer_id, created_at);
create index tests_customer_id_ends_at_idx on tests (customer_id, ends_at);
create index tests_ends_at_idx on tests (ends_at) where is_preview;
create index tests_id_idx on tests (id) where deleted_at is not null;
create index tests_partner_id_ends_at_idx on tests (partner_id, ends_at);
create trigger journal_deletion after update of deleted_at on tests for each row when (old.deleted_at is null and new.deleted_at is not null) execute function record_in_journal('testDeleted', 'id');
create trigger journal_purge after update of purged_at on tests for each row when (old.purged_at is null and new.purged_at is not null) execute function record_in_journal('testPurged', 'id');
create trigger journal_undo after update of deleted_at on tests for each row when (old.deleted_at is not null and new.deleted_at is null) execute function record_in_journal('testUndeleted', 'id');
create trigger set_name_key before insert or update of name on tests for each row execute function set_name_key();
alter table tests enable row level security;
create policy assigned on tests as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or (id in (select test_viewers.test_id from test_viewers where test_viewers.account_id = (select actor_account_id()))) or (id in (select open_interviews.test_id from open_interviews() open_interviews(id, partner_id, customer_id, test_id, seat_id, account_id, date, "time", rated_at, ended_at))));
create policy no_previews on tests as restrictive for all to public
  using (not is_preview);
create policy tenant on tests for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant insert, select, update on tests to postgres_tenant;

create table webhook_deliveries (
  id uuid not null default gen_random_uuid(),
  position bigint not null generated always as identity,
  webhook_id uuid not null,
  type text not null,
  seat_id uuid,
  payload text not null,
  state text not null default 'pending',
  attempts integer not null default 0,
  status integer,
  failure text,
  created_at timestamptz not null,
  attempted_at timestamptz,
  constraint webhook_deliveries_pkey primary key (id),
  constraint webhook_deliveries_webhook_id_fkey foreign key (webhook_id) references webhooks(id) on delete cascade,
  constraint webhook_deliveries_state_check check (state = any (array['pending', 'delivered', 'failed']))
);
create index webhook_deliveries_seat_id_idx on webhook_deliveries (seat_id);
create index webhook_deliveries_webhook_id_position_idx on webhook_deliveries (webhook_id, "position");
alter table webhook_deliveries enable row level security;
create policy with_its_webhook on webhook_deliveries for all to postgres_tenant
  using ((exists (select from webhooks where webhooks.id = webhook_deliveries.webhook_id)));
grant insert, select, update (state) on webhook_deliveries to postgres_tenant;

create table webhooks (
  id uuid not null,
  partner_id uuid not null,
  customer_id uuid,
  url text not null,
  secret text not null,
  stalled_until timestamptz,
  created_at timestamptz not null,
  constraint webhooks_pkey primary key (id),
  constraint webhooks_partner_id_customer_id_fkey foreign key (partner_id, customer_id) references customers(partner_id, id) on delete cascade,
  constraint webhooks_partner_id_fkey foreign key (partner_id) references partners(id)
);
create index webhooks_partner_id_customer_id_idx on webhooks (partner_id, customer_id);
create trigger journal_removal after delete on webhooks for each row execute function record_in_journal('webhookRemoved', 'id');
alter table webhooks enable row level security;
create policy no_viewers on webhooks as restrictive for all to public
  using ((select actor_duty()) <> 'viewer');
create policy tenant on webhooks for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
grant delete, insert, select (id, partner_id, customer_id, url, created_at) on webhooks to postgres_tenant;

create table weight_masters (
  id uuid not null default gen_random_uuid(),
  partner_id uuid not null,
  customer_id uuid not null,
  number integer not null,
  name text not null,
  weights double precision[] not null,
  mean double precision,
  sd double precision,
  version integer not null default 1,
  updated_at timestamptz not null,
  scale_ids text[] not null,
  norm_id uuid,
  other_weights jsonb not null default '{}'::jsonb,
  constraint weight_masters_pkey primary key (id),
  constraint weight_masters_customer_id_number_key unique (customer_id, number),
  constraint weight_masters_partner_id_customer_id_fkey foreign key (partner_id, customer_id) references customers(partner_id, id) on delete cascade,
  constraint weight_masters_other_weights_check check (jsonb_typeof(other_weights) = 'object'),
  constraint weight_masters_sd_check check (sd > 0::double precision),
  constraint weight_masters_weights_check check (cardinality(weights) = 12)
);
alter table weight_masters enable row level security;
create policy tenant on weight_masters for all to postgres_tenant
  using ((select actor_role()) = 'admin' or partner_id = (select actor_partner_id()) and ((select actor_role()) = 'partner' or customer_id = (select actor_customer_id())));
create policy viewed_customers on weight_masters as restrictive for all to public
  using ((select actor_duty()) <> 'viewer' or customer_id is null or (customer_id in (select viewed_customers())));
grant delete, insert, select, update on weight_masters to postgres_tenant;

create view quota_uses with (security_invoker=true) as
 select stored_files.partner_id,
    stored_files.customer_id,
    'storage' as kind,
    greatest(stored_files.size, 65536::bigint) as amount,
    coalesce(stored_files.expires_at, 'infinity'::timestamptz) as expires_at
   from stored_files
union all
 select pending_files.partner_id,
    pending_files.customer_id,
    'storage' as kind,
    greatest(pending_files.size, 65536::bigint) as amount,
    'infinity'::timestamptz as expires_at
   from pending_files
union all
 select daily_counts.partner_id,
    daily_counts.customer_id,
    daily_counts.kind,
    daily_counts.amount,
    daily_counts.expires_at
   from daily_counts;
grant select on quota_uses to postgres_tenant;

create view research_sittings with (security_invoker=true) as
 select sitting.id,
    sitting.seat_id,
    sitting.answers,
    sitting.is_current,
    sitting.ended_at,
    instrument.code,
    instrument.version
   from sittings sitting
     join seats seat on seat.id = sitting.seat_id
     join parts part on part.id = sitting.part_id
     join instruments instrument on instrument.id = part.instrument_id
  where seat.consent_covers_research and not sitting.is_preview and (exists (select
           from results
          where results.sitting_id = sitting.id));
grant select on research_sittings to postgres_tenant;

create function actor_account_id() returns uuid stable;
create function actor_customer_id() returns uuid stable;
create function actor_duty() returns text stable;
create function actor_partner_id() returns uuid stable;
create function actor_role() returns text stable;
create procedure admit_interviewers(in target regclass, in condition text default 'seat_id in (select seat_id from open_interviews())', in test_column text default 'test_id');
create function advance_seat_version() returns trigger;
create function apply_licence_entry() returns trigger security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create function bill_entries() returns trigger security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create procedure close_to_other_roles();
create function copy_current_results() returns trigger security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create function copy_mail_state() returns trigger;
create function copy_new_results() returns trigger security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create function copy_results_to(seat_ids uuid[]) returns void security definer set search_path=public, pg_temp set enable_seqscan=off set jit=off /* only for postgres, postgres_tenant */;
create function count_licence_month() returns trigger security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create function count_pdf_people(test_wanted uuid) returns integer stable security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create function count_seats() returns trigger security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create function date_terms(year integer, month integer, day integer) returns integer[] immutable;
create function delete_seat_interviews() returns trigger security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create function delete_unaddressed_messages() returns trigger security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create function end_account_interviews() returns trigger security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create function events_about(seat_wanted uuid, login_word text) returns setof uuid stable security definer set search_path=public, pg_temp set plan_cache_mode=force_custom_plan set jit=off /* only for postgres, postgres_tenant */;
create function grams(keys text) returns text[] immutable;
create function guard_seen_id() returns trigger security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create procedure hide_with_deleted_test(in target regclass);
create function inherit_preview() returns trigger;
create function interviewed_sittings() returns setof uuid stable security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create function is_on_show(starts_at timestamptz, ends_at timestamptz) returns boolean stable;
create function judge_login_id() returns trigger;
create function keep_independent_rating() returns trigger;
create function known_browser_id(session_hash bytea) returns uuid stable security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create function latest_names_version() returns bigint stable security definer /* only for postgres, postgres_tenant */;
create function leave_decision() returns trigger;
create procedure limit_viewers(in target regclass, in test_column text default 'test_id');
create procedure limit_viewers_by_customer(in target regclass, in customer_column text default 'customer_id');
create function listed_name(test tests) returns text immutable;
create function lock_open_interview(wanted uuid) returns setof interviews security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create function login_id_is_taken(wanted text, except_account_id uuid) returns boolean stable security definer /* only for postgres, postgres_tenant */;
create procedure make_append_only(in target regclass);
create function mark_rated() returns trigger security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create function name_then(subject uuid, names_version bigint) returns text stable;
create function names_then(subject uuid, names_version bigint) returns name_history stable;
create function new_link_token() returns text;
create function open_interviews() returns setof interviews stable security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create procedure open_to_tenants(in target regclass, in privileges text);
create function outdate_seat_mails() returns trigger;
create function outdate_seat_messages() returns trigger;
create function partner_quota_use(partner_wanted uuid, kind_wanted text, at timestamptz) returns bigint stable security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create function pseudonym(seat_id uuid) returns text stable security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create function record_in_journal() returns trigger security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create function record_name() returns trigger security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create function record_withdrawn_details() returns trigger security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create function record_withdrawn_fields() returns trigger security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create function recount_seat() returns trigger security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create function refuse_change() returns trigger;
create function release_entries() returns trigger security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create function restricted_role() returns text immutable;
create function search_key(phrase text) returns text immutable;
create function search_seats(login_word text, name_word text, customer_word text, date_wanted integer[], max_count integer) returns table(seat_id uuid, tested_at timestamptz, test_id uuid, number integer) stable security definer set search_path=public, pg_temp set plan_cache_mode=force_custom_plan set enable_seqscan=off set jit=off /* only for postgres, postgres_tenant */;
create function seats_to_rate() returns setof uuid stable security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
create function set_name_key() returns trigger;
create procedure share_by_account(in target regclass, in privileges text);
create procedure share_by_tenant(in target regclass, in privileges text, in customer_column text default 'customer_id');
create function staff_session_id(hash bytea) returns uuid stable security definer /* only for postgres, postgres_tenant */;
create function tokyo_date_terms(instant timestamptz) returns integer[] immutable;
create function tokyo_month(instant timestamptz) returns text stable;
create function tokyo_today() returns date stable;
create function viewed_customers() returns setof uuid stable security definer set search_path=public, pg_temp /* only for postgres, postgres_tenant */;
