export const mailDelivery = `
-- The table itself is the queue: a sender picks the next mail when its turn comes.
alter table mails
  add column priority text not null default 'normal' check (priority in ('urgent', 'normal', 'bulk')),
  -- The customer, or else the partner, whose share of the sending it uses. All zeros for the admins' own mail.
  add column tenant_id uuid not null default '00000000-0000-0000-0000-000000000000',
  add column next_attempt_at timestamptz not null default 'epoch',
  -- While a sender works on it. The claim lapses, since the sender's process may be killed.
  add column claimed_until timestamptz not null default 'epoch',
  -- How often the server put off this recipient. Other failures do not count against a mail.
  add column deferrals integer not null default 0,
  add column failure text;

update mails
set tenant_id = coalesce(customer_id, partner_id, tenant_id),
  priority = case when seat_id is null then 'normal' else 'bulk' end
where state = 'queued';

create index mails_queued on mails ((priority = 'urgent'), tenant_id, attempts, (priority = 'bulk'), created_at)
  where state = 'queued';

-- A row for each lane, with the tenant that it served last.
alter table mail_pace
  add column lane text not null default 'ordinary' primary key check (lane in ('urgent', 'ordinary')),
  add column last_tenant_id uuid not null default '00000000-0000-0000-0000-000000000000';
insert into mail_pace (lane, last_turn) values ('urgent', 'epoch');

-- The tenants whose latest mail the server did not take, for a reason other than its recipient.
create table mail_holds (
  tenant_id uuid primary key,
  -- In a row
  failures integer not null,
  failure text not null,
  cause text not null,
  failed_at timestamptz not null,
  held_until timestamptz not null
);
call open_to_tenants('mail_holds', 'select');
create policy read_by_admins on mail_holds for select using ((select actor_role()) = 'admin');
`;
