export const earlierTerms = `
-- The price and the tax rate under which a purchase was made, kept when either is changed for later purchases only.
create table purchase_terms (
  entry_id bigint primary key references licence_entries,
  unit_price integer,
  tax_rate integer
);
call open_to_tenants('purchase_terms', 'select, insert, update');
create policy admins on purchase_terms using ((select actor_role()) = 'admin');

-- Set while a remaining-seats notice waits for room in the day's quota.
alter table remaining_notices add column is_held boolean not null default false;

call close_to_other_roles();
`;
