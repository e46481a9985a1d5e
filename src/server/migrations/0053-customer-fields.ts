export const customerFields = `
-- A customer's own fields. Only the table's owner writes them, because a change also rewrites deleted tests' seats.
create table customer_fields (
  partner_id uuid not null,
  customer_id uuid not null,
  key text not null,
  name text not null,
  type text not null check (type in ('text', 'choice', 'number', 'date')),
  choices text[] not null,
  is_shown_to_viewers boolean not null,
  position integer not null,
  primary key (customer_id, key),
  foreign key (partner_id, customer_id) references customers (partner_id, id) on delete cascade
);
call share_by_tenant('customer_fields', 'select');
create policy shown_to_viewers on customer_fields as restrictive
  using (is_shown_to_viewers or (select actor_duty()) <> 'viewer');

create trigger journal_deletion after delete on customer_fields for each row
  execute function record_in_journal('fieldDeleted', 'customer_id', 'key');
create trigger journal_hiding after update of is_shown_to_viewers on customer_fields for each row
  when (old.is_shown_to_viewers and not new.is_shown_to_viewers)
  execute function record_in_journal('fieldHidden', 'customer_id', 'key');

-- The values by key. A blank is an absent key.
alter table seats add column fields jsonb not null default '{}';

drop trigger advance_version on seats;
create trigger advance_version
  before update of login_id, name, kana, birth_date, gender, email, verdict, memo1, memo2, fields on seats for each row
  when (
    (old.login_id, old.name, old.kana, old.birth_date, old.gender, old.email, old.verdict, old.memo1, old.memo2, old.fields)
    is distinct from
    (new.login_id, new.name, new.kana, new.birth_date, new.gender, new.email, new.verdict, new.memo1, new.memo2, new.fields)
  )
  execute function advance_seat_version();

-- The values of a deleted field are left out, because the field's own entry stands for all of them.
create function record_withdrawn_fields() returns trigger language plpgsql
security definer set search_path = public, pg_temp as $$
begin
  insert into journal_entries (kind, subject_id, details)
  select 'fieldValuesWithdrawn', old.id, array_agg(key order by key) from customer_fields
  where customer_id = old.customer_id and old.fields ? key and not new.fields ? key
  having count(*) > 0;
  return null;
end $$;

create trigger journal_fields after update of fields on seats for each row
  when (new.erased_at is null and old.fields <> '{}' and not new.fields @> old.fields)
  execute function record_withdrawn_fields();

-- The fields that an upload filled. Its stored file is deleted with any of them.
alter table roster_uploads add column field_keys text[] not null default '{}';

call close_to_other_roles();
`;
