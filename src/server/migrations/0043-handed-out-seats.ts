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

call close_to_other_roles();
`;
