export const interviews = `
-- One interviewer meets one person on one day.
create table interviews (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null,
  customer_id uuid not null,
  test_id uuid not null,
  seat_id uuid not null,
  account_id uuid not null references accounts on delete cascade,
  date date not null,
  time text check (time ~ '^([01][0-9]|2[0-3]):[0-5][0-9]$'),
  rated_at timestamptz,
  -- A rated interview that is taken from its interviewer stays for the rating's sake, and gives no reach.
  ended_at timestamptz,
  unique (seat_id, account_id, date),
  unique (id, seat_id, account_id, date),
  foreign key (partner_id, customer_id, test_id) references tests (partner_id, customer_id, id),
  foreign key (test_id, seat_id) references seats (test_id, id) on delete cascade
);
create index on interviews (account_id, date);
create index on interviews (customer_id, date);
call share_by_tenant('interviews', 'select, insert, update (date, time, ended_at), delete');
call hide_with_deleted_test('interviews');
create policy own_or_owners on interviews as restrictive
  using ((select actor_duty()) = 'owner' or account_id = (select actor_account_id()));
create policy added_by_owners on interviews as restrictive for insert with check (
  (select actor_duty()) = 'owner' and exists (
    select from accounts
    where accounts.id = account_id and accounts.duty <> 'setup' and accounts.removed_at is null
      and accounts.partner_id = interviews.partner_id
      and coalesce(accounts.customer_id, interviews.customer_id) = interviews.customer_id
  )
);
create policy changed_by_owners on interviews as restrictive for update using ((select actor_duty()) = 'owner');
create policy removed_by_owners on interviews as restrictive for delete using ((select actor_duty()) = 'owner');

create function tokyo_today() returns date language sql stable
  return (now() at time zone 'Asia/Tokyo')::date;

-- The actor's interviews from 3 days ago to 3 days ahead. The policies below read it once a statement, and only for
-- a viewer. As a function it adds nothing to the planning of anyone else's statements.
create function open_interviews() returns setof interviews language plpgsql stable rows 20
security definer set search_path = public, pg_temp as $$
begin
  return query
    select * from interviews
    where account_id = actor_account_id() and ended_at is null
      and date between tokyo_today() - 3 and tokyo_today() + 3
      and test_id not in (select id from tests where deleted_at is not null);
end $$;

-- An interviewer may not update an interview, and so could not lock one.
create function lock_open_interview(wanted uuid) returns setof interviews language plpgsql
security definer set search_path = public, pg_temp as $$
begin
  return query
    select * from interviews
    where id = wanted and ended_at is null and wanted in (select id from open_interviews())
    for no key update;
end $$;

create function interviewed_sittings() returns setof uuid language plpgsql stable rows 50
security definer set search_path = public, pg_temp as $$
begin
  return query select id from sittings where seat_id = any (array(select seat_id from open_interviews()));
end $$;

-- Widens the policy that limit_viewers made to the rows for which "condition" holds.
create procedure admit_interviewers(
  target regclass,
  condition text default 'seat_id in (select seat_id from open_interviews())',
  test_column text default 'test_id'
) language plpgsql as $$
begin
  execute format(
    $policy$
      alter policy assigned on %s using (
        (select actor_duty()) <> 'viewer'
        or %I in (select test_id from test_viewers where account_id = (select actor_account_id()))
        or %s
      )
    $policy$,
    target, test_column, condition
  );
end $$;

call admit_interviewers('seats', 'id in (select seat_id from open_interviews())');
call admit_interviewers('sittings');
call admit_interviewers('results', 'sitting_id in (select interviewed_sittings())');
call admit_interviewers('pdf_outputs');
call admit_interviewers('certificates');
call admit_interviewers('tests', 'id in (select test_id from open_interviews())', 'id');
call admit_interviewers('parts', 'test_id in (select test_id from open_interviews())');
call admit_interviewers('rescorings', 'test_id in (select test_id from open_interviews())');

-- A customer's viewer has its own company. A partner's has the customers where something is assigned to it.
create function viewed_customers() returns setof uuid language plpgsql stable rows 5
security definer set search_path = public, pg_temp as $$
begin
  return query
    select actor_customer_id() where actor_role() = 'customer'
    union
    select customer_id from open_interviews()
    union
    select customer_id from test_viewers
    where account_id = actor_account_id() and test_id not in (select id from tests where deleted_at is not null);
end $$;

create procedure limit_viewers_by_customer(target regclass, customer_column text default 'customer_id')
language plpgsql as $$
begin
  execute format(
    $policy$
      create policy viewed_customers on %1$s as restrictive
      using ((select actor_duty()) <> 'viewer' or %2$I is null or %2$I in (select viewed_customers()))
    $policy$,
    target, customer_column
  );
end $$;

call limit_viewers_by_customer('customers', 'id');
call limit_viewers_by_customer('accounts');
call limit_viewers_by_customer('allowances');
call limit_viewers_by_customer('api_keys');
call limit_viewers_by_customer('attachments');
call limit_viewers_by_customer('logos');
call limit_viewers_by_customer('norm_adoptions');
call limit_viewers_by_customer('norms');
call limit_viewers_by_customer('retention_periods');
call limit_viewers_by_customer('weight_masters');
call limit_viewers_by_customer('licence_usage');
call limit_viewers_by_customer('name_history');
call limit_viewers_by_customer('customer_fields');

-- These tables name tests and people, and no viewer's call reads them.
create policy no_viewers on applications as restrictive using ((select actor_duty()) <> 'viewer');
create policy no_viewers on licence_entries as restrictive using ((select actor_duty()) <> 'viewer');
create policy no_viewers on retention_notices as restrictive using ((select actor_duty()) <> 'viewer');
create policy no_viewers on roster_uploads as restrictive using ((select actor_duty()) <> 'viewer');
create policy no_viewers on webhooks as restrictive using ((select actor_duty()) <> 'viewer');
create policy viewers_read_logos on stored_files as restrictive
  using ((select actor_duty()) <> 'viewer' or purpose = 'logo');
create policy own_or_managed on test_viewers as restrictive
  using ((select actor_duty()) <> 'viewer' or account_id = (select actor_account_id()));

-- A test's cap on PDFs counts everyone who has had one, which includes the people whom an interviewer cannot see.
create function count_pdf_people(test_wanted uuid) returns integer language sql stable
security definer set search_path = public, pg_temp
  return (
    select count(*) from pdf_outputs
    where test_id = test_wanted and (
      actor_role() is null or actor_role() = 'admin' or customer_id = actor_customer_id()
      or (actor_role() = 'partner' and partner_id = actor_partner_id())
    )
  );

-- A scale's key is a hash of its wording, which never changes, so a stored rating keeps its meaning.
create table rating_scales (
  customer_id uuid not null,
  key text not null,
  partner_id uuid not null,
  name text not null,
  levels text[] not null check (cardinality(levels) = 5),
  -- Null once the scale is out of use.
  position integer,
  primary key (customer_id, key),
  foreign key (partner_id, customer_id) references customers (partner_id, id) on delete cascade
);
call share_by_tenant('rating_scales', 'select, insert, update (position)');
call limit_viewers_by_customer('rating_scales');

-- Submitted ratings. "ratings" maps a scale's key to a level.
create table interview_ratings (
  interview_id uuid primary key,
  partner_id uuid not null,
  customer_id uuid not null,
  test_id uuid not null,
  seat_id uuid not null,
  account_id uuid not null,
  date date not null,
  overall smallint not null check (overall between 1 and 5),
  ratings jsonb not null,
  note text not null,
  submitted_at timestamptz not null,
  -- The overall rating and the ratings as they stood until they were changed with a colleague's in view.
  independent jsonb,
  foreign key (interview_id, seat_id, account_id, date) references interviews (id, seat_id, account_id, date)
    on update cascade on delete cascade,
  foreign key (partner_id, customer_id, test_id) references tests (partner_id, customer_id, id),
  foreign key (test_id, seat_id) references seats (test_id, id) on delete cascade
);
create index on interview_ratings (test_id, seat_id);
call share_by_tenant('interview_ratings', 'select, insert, update (overall, ratings, note, submitted_at)');
call hide_with_deleted_test('interview_ratings');
call limit_viewers('interview_ratings');
call admit_interviewers('interview_ratings');

-- The people whom the actor is to meet, or has just met, and has yet to rate.
create function seats_to_rate() returns setof uuid language plpgsql stable rows 20
security definer set search_path = public, pg_temp as $$
begin
  return query
    select seat_id from interviews
    where account_id = actor_account_id() and rated_at is null and date >= tokyo_today() - 3;
end $$;

-- Nobody reads a colleague's rating of someone whom they have yet to rate, not even an owner.
create policy own_rating_first on interview_ratings as restrictive using (
  account_id = (select actor_account_id()) or (
    seat_id not in (select seats_to_rate()) and (
      (select actor_duty()) = 'owner' or seat_id in (
        select seat_id from interviews
        where account_id = (select actor_account_id()) and rated_at is not null and ended_at is null
      )
    )
  )
);
create policy no_setup on interview_ratings as restrictive using ((select actor_duty()) <> 'setup');
create policy given_by_interviewer on interview_ratings as restrictive for insert
  with check (interview_id in (select id from open_interviews()));
create policy changed_by_interviewer on interview_ratings as restrictive for update
  using (interview_id in (select id from open_interviews()));

create function mark_rated() returns trigger language plpgsql
security definer set search_path = public, pg_temp as $$
begin
  update interviews set rated_at = new.submitted_at where id = new.interview_id;
  return null;
end $$;
create trigger mark_rated after insert on interview_ratings for each row execute function mark_rated();

-- It runs as the interviewer, so it finds just the colleagues' ratings that they can see.
create function keep_independent_rating() returns trigger language plpgsql as $$
begin
  if exists (
    select from interview_ratings
    where test_id = old.test_id and seat_id = old.seat_id and account_id <> old.account_id
  ) then
    new.independent := jsonb_build_object('overall', old.overall, 'ratings', old.ratings);
  end if;
  return new;
end $$;
create trigger keep_independent before update of overall, ratings on interview_ratings for each row
  when (old.independent is null and (old.overall, old.ratings) <> (new.overall, new.ratings))
  execute function keep_independent_rating();

-- The interviewer's form as it was last saved, submitted or not. Only the table's owner reads another's, for a disclosure.
create table interview_drafts (
  interview_id uuid primary key references interviews on delete cascade,
  overall smallint check (overall between 1 and 5),
  ratings jsonb not null,
  note text not null,
  version integer not null
);
call open_to_tenants('interview_drafts', 'select, insert, update');
create policy own on interview_drafts using (interview_id in (select id from open_interviews()));

create trigger journal_deletion after delete on interviews for each row
  execute function record_in_journal('interviewDeleted', 'id');
create trigger journal_ending after update of ended_at on interviews for each row
  when (old.ended_at is null and new.ended_at is not null)
  execute function record_in_journal('interviewEnded', 'id');
create trigger journal_move after update of date on interviews for each row
  when (old.date <> new.date)
  execute function record_in_journal('interviewMoved', 'id', 'date');

create function delete_seat_interviews() returns trigger language plpgsql
security definer set search_path = public, pg_temp as $$
begin
  delete from interviews where seat_id = new.id;
  return null;
end $$;

-- Interviews, ratings and notes go with the person: on erasure, and when the seat passes to someone else.
create trigger delete_interviews after update of held_since, erased_at on seats for each row
  when ((old.held_since, old.erased_at) is distinct from (new.held_since, new.erased_at))
  execute function delete_seat_interviews();

create function end_account_interviews() returns trigger language plpgsql
security definer set search_path = public, pg_temp as $$
begin
  delete from interviews where account_id = new.id and rated_at is null;
  update interviews set ended_at = now() where account_id = new.id and ended_at is null;
  return null;
end $$;

create trigger end_interviews after update of removed_at, duty on accounts for each row
  when (new.removed_at is not null or new.duty = 'setup')
  execute function end_account_interviews();

-- An interviewer, like a test's viewer, sees the ID of a seat that was finished on paper.
create or replace function guard_seen_id() returns trigger language plpgsql
security definer set search_path = public, pg_temp as $$
begin
  new.needs_link_first := new.needs_link_first
    or exists (select from test_viewers where test_id = new.test_id)
    or exists (select from interviews where seat_id = new.id);
  return new;
end $$;

-- Besides the people of a viewer's tests, it finds those of the viewer's open interviews.
create or replace function search_seats(
  login_word text, name_word text, customer_word text, date_wanted integer[], max_count integer
) returns table (seat_id uuid, tested_at timestamptz, test_id uuid, number integer)
language plpgsql stable security definer
set search_path = public, pg_temp
set plan_cache_mode = force_custom_plan
set enable_seqscan = off
set jit = off
as $$
declare
  login_wanted text := search_key(login_word);
  name_wanted text := search_key(name_word);
  customer_wanted text := search_key(customer_word);
  is_browsing boolean := login_wanted = '' and name_wanted = '' and date_wanted = '{}';
  is_admin boolean := actor_role() = 'admin';
  is_viewer boolean := actor_duty() = 'viewer';
  tenant uuid := case actor_role() when 'partner' then actor_partner_id() else actor_customer_id() end;
  -- Newest first. Null when the tenant alone sets the bounds.
  test_ids uuid[];
  uses_index boolean;
  found_count integer;
begin
  if coalesce(actor_duty(), '') not in ('owner', 'viewer') then
    return;
  end if;

  if is_browsing or is_viewer or customer_wanted <> '' then
    test_ids := array(
      select test.id
      from tests test
      join customers customer on customer.id = test.customer_id
      where (is_admin or tenant in (customer.partner_id, customer.id))
        and test.deleted_at is null
        and not test.is_preview
        and (customer_wanted = '' or strpos(search_key(customer.name), customer_wanted) > 0)
        and (not is_viewer or test.id in (
          select assigned.test_id from test_viewers assigned where assigned.account_id = actor_account_id()
        ))
      order by test.created_at desc, test.id
    );
  end if;

  if is_viewer then
    return query
      select seat.id, coalesce(seat.finished_at, seat.started_at), seat.test_id, seat.number
      from seats seat
      join customers customer on customer.id = seat.customer_id
      where seat.id = any (array(select met.seat_id from open_interviews() met))
        and seat.test_id <> all (test_ids)
        and strpos(search_key(customer.name), customer_wanted) > 0
        and strpos(seat.name_keys, name_wanted) > 0
        and strpos(seat.login_key, login_wanted) > 0
        and (login_wanted = '' or seat.birth_date is not null or seat.status = 'finished')
        and (date_wanted = '{}' or tokyo_date_terms(coalesce(seat.finished_at, seat.started_at)) @> date_wanted)
      limit max_count;
    get diagnostics found_count = row_count;
    max_count := max_count - found_count;
    if test_ids = '{}' then
      return;
    end if;
  end if;

  if is_browsing then
    return query
      select seat.id, coalesce(seat.finished_at, seat.started_at), seat.test_id, seat.number
      from unnest(test_ids) as chosen (id)
      cross join lateral (
        select * from seats where seats.test_id = chosen.id and erased_at is null order by seats.number limit max_count
      ) seat
      limit max_count;
    return;
  end if;

  -- The few seats that still wait for the index are read one by one.
  foreach uses_index in array array[false, true] loop
    return query
      select seat.id, coalesce(seat.finished_at, seat.started_at), seat.test_id, seat.number
      from seats seat
      where seat.is_indexed = uses_index
        and (is_admin or array[seat.partner_id, seat.customer_id] @> array[tenant])
        and not seat.is_preview
        and seat.erased_at is null
        and seat.test_id not in (select id from tests where deleted_at is not null)
        and (test_ids is null or seat.test_id = any (test_ids))
        and (name_wanted = '' or strpos(seat.name_keys, name_wanted) > 0)
        and (name_wanted = '' or not uses_index or grams(seat.name_keys) collate "C" @> grams(name_wanted))
        and (login_wanted = '' or strpos(seat.login_key, login_wanted) > 0)
        and (login_wanted = '' or not uses_index or grams(seat.login_key) collate "C" @> grams(login_wanted))
        and (login_wanted = '' or not is_viewer or seat.birth_date is not null or seat.status = 'finished')
        and (date_wanted = '{}' or tokyo_date_terms(coalesce(seat.finished_at, seat.started_at)) @> date_wanted)
      limit max_count;
    get diagnostics found_count = row_count;
    max_count := max_count - found_count;
  end loop;
end $$;

call close_to_other_roles();
`;
