export const seatEndings = `
-- The sweep looks among these for people whose test has ended with a part never begun.
create index seats_in_progress on seats (test_id) where status = 'inProgress';

-- The ledger says what a close-out or a deletion returned, for each instrument.
alter table tests drop column released_seats;

-- Closed-out and deleted tests kept the licences of parts never begun, and could lack those of starts that raced
-- the close-out. Each now holds what its sittings have used or will use, as far as the partner's stock allows.
do $$
declare
  wrong record;
  moved integer;
  held integer;
  draw integer;
begin
  for wrong in
    select tests.partner_id, tests.customer_id, tests.id as test_id, tests.granted_licences, instruments.code,
      case when tests.closed_out_at is null then 'testDeleted' else 'testClosedOut' end as reason,
      (
        select count(*) from (
          select lag(set_aside_for) over (partition by seat_id order by attempt) as follows
          from sittings where test_id = tests.id and part_id = parts.id
        ) as attempts
        where follows is distinct from 'reset'
      ) - (
        select coalesce(sum(quantity), 0) from licence_entries
        where test_id = tests.id and kind = 'reserve' and code = instruments.code
      ) as missing
    from tests join parts on parts.test_id = tests.id join instruments on instruments.id = parts.instrument_id
    where not tests.is_preview and (tests.closed_out_at is not null or tests.deleted_at is not null)
    order by missing
  loop
    -- Returning must not take a customer's reservations below its uses, which another test's race may have raised.
    select greatest(least(wrong.missing, stock.purchased - stock.reserved), usage.finished - usage.reserved) into moved
    from licence_stock stock join licence_usage usage using (partner_id, code)
    where usage.customer_id = wrong.customer_id and code = wrong.code;
    continue when coalesce(moved, 0) = 0;

    select sum(quantity) into held from licence_entries where test_id = wrong.test_id and kind = 'reserve';
    draw := greatest(0, held + moved - wrong.granted_licences) - greatest(0, held - wrong.granted_licences);
    update allowances set used = used + draw, total = greatest(total, used + draw) where customer_id = wrong.customer_id;
    insert into licence_entries (partner_id, customer_id, test_id, code, kind, quantity, reason, created_at)
    values (wrong.partner_id, wrong.customer_id, wrong.test_id, wrong.code, 'reserve', moved, wrong.reason, now());
  end loop;
end $$;
`;
