export const quotas = `
-- Only the limits that an admin has set. Without a customer it is for a partner and its customers together.
create table quota_limits (
  partner_id uuid not null references partners,
  customer_id uuid,
  kind text not null check (kind in ('storage', 'examineeMails', 'sampleMails', 'noticeMails')),
  amount bigint not null check (amount >= 0),
  unique nulls not distinct (partner_id, customer_id, kind),
  foreign key (partner_id, customer_id) references customers (partner_id, id) on delete cascade
);
call open_to_tenants('quota_limits', 'select, insert, update, delete');
create policy set_by_admins on quota_limits using ((select actor_role()) = 'admin');
create policy read_by_those_bound on quota_limits for select using (
  partner_id = (select actor_partner_id())
  and ((select actor_role()) = 'partner' or customer_id is null or customer_id = (select actor_customer_id()))
);

-- What counts against a limit until the day ends. No key to customers: deleting one gives nothing back.
create table daily_counts (
  partner_id uuid not null references partners,
  customer_id uuid,
  kind text not null check (kind in ('examineeMails', 'sampleMails', 'noticeMails', 'resetMails', 'withdrawals')),
  amount integer not null check (amount > 0),
  expires_at timestamptz not null
);
create index on daily_counts (partner_id, expires_at);
call share_by_tenant('daily_counts', 'select, insert');

-- The room that a file holds while it is being written.
alter table pending_files add column size bigint not null default 0 check (size >= 0);
do $$ begin
  execute format('grant update (size) on pending_files to %I', restricted_role());
end $$;

-- All that counts against quotas, each row until it expires. 65536 is minCountedSize in domain/quotas.
create view quota_uses with (security_invoker) as
  select partner_id, customer_id, 'storage' as kind, greatest(size, 65536) as amount,
    coalesce(expires_at, 'infinity') as expires_at
  from stored_files
  union all
  select partner_id, customer_id, 'storage', greatest(size, 65536), 'infinity' from pending_files
  union all
  select partner_id, customer_id, kind, amount, expires_at from daily_counts;

-- A customer is bound by its partner's total, and may not read the other customers' rows.
create function partner_quota_use(partner_wanted uuid, kind_wanted text, at timestamptz) returns bigint
language sql stable security definer set search_path = public, pg_temp
  return (
    select coalesce(sum(amount), 0) from quota_uses
    where partner_id = partner_wanted and kind = kind_wanted and expires_at > at
      and partner_wanted = coalesce(actor_partner_id(), partner_wanted)
  );
revoke execute on function partner_quota_use from public;

do $$ begin
  execute format('grant select on quota_uses to %I', restricted_role());
  execute format('grant execute on function partner_quota_use to %I', restricted_role());
end $$;
`;
