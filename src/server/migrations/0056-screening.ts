export const screening = `
-- A seat holds a copy of its current results, so that screening 50,000 people reads one table and joins none.
-- It copies raw scores and flags, which no norm changes: raw_scores[part][scale], in the order of the test and the pack.
alter table seats add column raw_scores double precision[], add column is_flagged boolean;

create function copy_results_to(seat_ids uuid[]) returns void language plpgsql
security definer set search_path = public, pg_temp set enable_seqscan = off set jit = off as $$
begin
  update seats set (raw_scores, is_flagged) = (
    with part as (
      select parts.position, result.flags, array(select value::float8 from json_each_text(result.raw)) as raw
      from parts left join lateral (
        select raw, flags from results
        where revision = 1 and sitting_id = (
          select id from sittings where seat_id = seats.id and part_id = parts.id and is_current
        )
        limit 1
      ) result on true
      where parts.test_id = seats.test_id
    ), widest as (
      select max(cardinality(raw)) as width from part
    )
    select
      array_agg(raw || array_fill(null::float8, array[width - cardinality(raw)]) order by position),
      bool_or(cardinality(flags) > 0)
    from part, widest where width > 0
  )
  where id = any (seat_ids) and not is_preview and erased_at is null;
end $$;

select copy_results_to(array(select id from seats where status <> 'notStarted'));

create function copy_new_results() returns trigger language plpgsql
security definer set search_path = public, pg_temp as $$
begin
  perform copy_results_to(array(
    select (select seat_id from sittings where id = sitting_id) from added where revision = 1
  ));
  return null;
end $$;
create trigger copy_to_seats after insert on results referencing new table as added execute function copy_new_results();

create function copy_current_results() returns trigger language plpgsql
security definer set search_path = public, pg_temp as $$
begin
  perform copy_results_to(array[new.seat_id]);
  return null;
end $$;
create trigger copy_to_seat after update of is_current on sittings for each row
  when (old.is_current <> new.is_current) execute function copy_current_results();

-- A decision keeps its criteria as words, so that it still reads the same when a field or a job profile is gone.
create table decisions (
  id uuid primary key default gen_random_uuid(),
  position bigint not null generated always as identity,
  partner_id uuid not null,
  customer_id uuid not null,
  test_ids uuid[] not null,
  test_names text[] not null,
  criteria text[] not null,
  note text not null,
  pass_count integer not null,
  fail_count integer not null,
  decided_by uuid references accounts on delete set null,
  decided_at timestamptz not null,
  names_version bigint not null default latest_names_version(),
  undone_by uuid references accounts on delete set null,
  undone_at timestamptz,
  undone_names_version bigint,
  foreign key (partner_id, customer_id) references customers (partner_id, id) on delete cascade
);
create index on decisions (customer_id, position);
call share_by_tenant('decisions', 'select, insert, update (undone_by, undone_at, undone_names_version)');
create policy owners on decisions as restrictive using ((select actor_duty()) = 'owner');

-- The decision that gave a seat its pass or fail. Any other change of the verdict ends that link.
alter table seats add column decision_id uuid references decisions;
create index on seats (decision_id) where decision_id is not null;

create function leave_decision() returns trigger language plpgsql as $$
begin
  new.decision_id := null;
  return new;
end $$;
create trigger leave_decision before update of verdict on seats for each row
  when (old.verdict <> new.verdict and old.decision_id is not null) execute function leave_decision();

create table saved_views (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null,
  customer_id uuid not null,
  name text not null,
  settings jsonb not null,
  version integer not null default 1,
  constraint saved_views_name unique (customer_id, name),
  foreign key (partner_id, customer_id) references customers (partner_id, id) on delete cascade
);
call share_by_tenant('saved_views', 'select, insert, update, delete');
create policy owners on saved_views as restrictive using ((select actor_duty()) = 'owner');

call close_to_other_roles();
`;
