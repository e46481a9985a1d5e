export const figuresAndNames = `
-- The ledger's reservations and uses, added up for each month in Tokyo, so that the home page reads no entry.
-- The code is in the key so that the stock row, which apply_entry has locked first, guards this row too.
create table licence_months (
  partner_id uuid not null,
  customer_id uuid not null,
  month text not null,
  code text not null,
  reserved bigint not null,
  finished bigint not null,
  primary key (customer_id, month, code),
  foreign key (partner_id, customer_id) references customers (partner_id, id)
);
create index on licence_months (partner_id, month);
call share_by_tenant('licence_months', 'select');
create policy no_viewers on licence_months as restrictive using ((select actor_duty()) <> 'viewer');

create function tokyo_month(instant timestamptz) returns text language sql stable parallel safe as $$
  select to_char(instant at time zone interval '9 hours', 'YYYY-MM')
$$;

insert into licence_months
select
  partner_id, customer_id, tokyo_month(created_at), code,
  coalesce(sum(quantity) filter (where kind = 'reserve'), 0), coalesce(sum(quantity) filter (where kind = 'use'), 0)
from licence_entries where kind <> 'purchase' group by 1, 2, 3, 4;

create function count_licence_month() returns trigger language plpgsql
security definer set search_path = public, pg_temp as $$
begin
  insert into licence_months as stored values (
    new.partner_id, new.customer_id, tokyo_month(new.created_at), new.code,
    case when new.kind = 'reserve' then new.quantity else 0 end,
    case when new.kind = 'use' then new.quantity else 0 end
  )
  on conflict (customer_id, month, code) do update
  set reserved = stored.reserved + excluded.reserved, finished = stored.finished + excluded.finished;
  return null;
end $$;
create trigger count_month after insert on licence_entries for each row
  when (new.kind <> 'purchase') execute function count_licence_month();

-- The quick search runs as people type, and folding every name on each search would be too slow.
-- A trigger keeps the key, because a preview copies its test's whole row, which a generated column would refuse.
alter table customers add name_key text not null default '';
alter table tests add name_key text not null default '';
update customers set name_key = search_key(name);
update tests set name_key = search_key(name);

create function set_name_key() returns trigger language plpgsql as $$
begin
  new.name_key := search_key(new.name);
  return new;
end $$;
create trigger set_name_key before insert or update of name on customers for each row execute function set_name_key();
create trigger set_name_key before insert or update of name on tests for each row execute function set_name_key();

call close_to_other_roles();
`;
