export const handedOutSeats = `
-- How the ID of an unstarted seat left the system, after which somebody may hold it.
alter table seats add column handed_out_by text check (handed_out_by in ('slip', 'file'));

-- Release 0.1.0 recorded only in its log that IDs went out, and could not tell printing slips from looking at them.
update seats set handed_out_by = case when logged.has_slips then 'slip' else 'file' end
from (
  select test_id, bool_or(event = 'slips.viewed') as has_slips from audit_events
  where event in ('slips.viewed', 'examinees.exported', 'paper.templateDownloaded')
  group by test_id
) as logged
where seats.test_id = logged.test_id and status = 'notStarted' and erased_at is null;

-- An ID that staff typed into an otherwise blank seat was chosen for somebody.
update seats set handed_out_by = 'slip'
where status = 'notStarted' and erased_at is null and not is_preview and not is_from_roster
  and login_id !~ '^[ACEFGHJKMNPRTWXY][ACEFGHJKMNPRTWXY34679]{7}$';

-- When the seat passed to its present holder. Its earlier history is somebody else's.
alter table seats add column held_since timestamptz;
update seats set held_since = replaced.at
from (select subject_id, max(at) as at from journal_entries where kind = 'personReplaced' group by 1) as replaced
where seats.id = replaced.subject_id and erased_at is null;
create index on seats (test_id, held_since) where held_since is not null;

-- An erased seat keeps its status, and is counted apart: nobody is waited for in it.
alter table seat_counts add column is_erased boolean not null default false;

insert into seat_counts (partner_id, customer_id, test_id, status, change, is_erased)
select partner_id, customer_id, test_id, status, count(*) * sign, is_erased
from seats, (values (-1, false), (1, true)) as move (sign, is_erased)
where erased_at is not null and not is_preview
group by partner_id, customer_id, test_id, status, sign, is_erased;

create or replace function count_seats() returns trigger language plpgsql
security definer set search_path = public, pg_temp as $$
begin
  insert into seat_counts (partner_id, customer_id, test_id, status, is_erased, change)
  select partner_id, customer_id, test_id, status, erased_at is not null,
    count(*) * case tg_op when 'INSERT' then 1 else -1 end
  from changed where not is_preview group by 1, 2, 3, 4, 5;
  return null;
end $$;

create or replace function recount_seat() returns trigger language plpgsql
security definer set search_path = public, pg_temp as $$
begin
  insert into seat_counts (partner_id, customer_id, test_id, status, is_erased, change) values
    (old.partner_id, old.customer_id, old.test_id, old.status, old.erased_at is not null, -1),
    (new.partner_id, new.customer_id, new.test_id, new.status, new.erased_at is not null, 1);
  return null;
end $$;

drop trigger status_changed on seats;
create trigger status_changed after update of status, erased_at on seats for each row
  when ((old.status, old.erased_at) is distinct from (new.status, new.erased_at) and not new.is_preview)
  execute function recount_seat();

-- As before, but it finds no erased seat, and for a viewer none by an ID that alone would open the seat.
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
