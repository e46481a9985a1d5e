export const weightsByScale = `
-- Weights were stored by position alone. Each list now has the ids of its scales, taken from the version whose
-- labels stood beside it when it was saved, and is put in the standard order: that of the first version with them.
create view scale_orders as
select id, code, version, created_at, jsonb_path_query_array(pack, '$.scales[*].id') as scale_ids from instruments;

-- The newest version at that time with as many scales, or the first if all came later.
create function version_at(wanted text, size integer, saved_at timestamptz) returns uuid language sql as $$
  select id from scale_orders where code = wanted and jsonb_array_length(scale_ids) = size
  order by case when created_at <= saved_at then version end desc nulls last, version limit 1
$$;

create function keyed(list jsonb, version_id uuid) returns jsonb language sql as $$
  select jsonb_build_object('scaleIds', standard.scale_ids, 'weights', (
    select jsonb_agg(list -> (typed.place::integer - 1) order by wanted.place)
    from jsonb_array_elements(standard.scale_ids) with ordinality as wanted (id, place)
    join jsonb_array_elements(own.scale_ids) with ordinality as typed (id, place) using (id)
  ))
  from scale_orders own join scale_orders standard using (code)
  where own.id = version_id and standard.scale_ids @> own.scale_ids and standard.scale_ids <@ own.scale_ids
  order by standard.version limit 1
$$;

update parts set weights = weights || keyed(weights -> 'weights', instrument_id) where weights is not null;

update report_batches set weights = weights || keyed(weights -> 'weights', version_at('PFS', 12, created_at))
where weights is not null;

alter table weight_masters add column scale_ids text[] not null default '{}';
update weight_masters set (scale_ids, weights) = (
  select "scaleIds", given.weights
  from jsonb_to_record(keyed(to_jsonb(weight_masters.weights), version_at('PFS', 12, updated_at)))
    as given ("scaleIds" text[], weights float8[])
)
where version_at('PFS', 12, updated_at) is not null;
alter table weight_masters alter column scale_ids drop default;

-- A master's typed mean and SD belong to the norm that a new test took when it was saved: the customer's, else the publisher's.
alter table weight_masters add column norm_id uuid;
update weight_masters master set norm_id = (
  select norm_id from (
    select distinct on (customer_id) customer_id, norm_id from norm_adoptions
    where instrument_id = version_at('PFS', 12, master.updated_at) and created_at <= master.updated_at
      and (customer_id = master.customer_id or customer_id is null)
    order by customer_id, position desc
  ) adopted
  where norm_id is not null order by customer_id nulls last limit 1
);

update applications set settings = jsonb_set(settings, '{parts}', (
  select jsonb_agg(
    coalesce(
      jsonb_set(part, '{weights}', (part -> 'weights') || keyed(list, version_at(part ->> 'code', jsonb_array_length(list), created_at))),
      part
    ) order by place
  )
  from jsonb_array_elements(settings -> 'parts') with ordinality as parts (part, place),
    lateral (select part #> '{weights,weights}') as typed (list)
))
where state = 'pending';

-- A partner's first 12 element names go by position too.
with named as (
  select id, keyed(to_jsonb(element_names), version_at('PFS', 12, greatest(created_at, (
    select max(at) from audit_events
    where partner_id = partners.id and event = 'partner.updated' and 'elementNames' = any (fields)
  )))) -> 'weights' as names
  from partners where array_to_string(element_names, '') <> ''
), reordered as (
  select id, array(select coalesce(name, '') from jsonb_array_elements_text(names) as name) as names
  from named where names is not null
)
update partners set element_names = names || element_names[13:]
from reordered where reordered.id = partners.id and names[:cardinality(element_names)] <> element_names[:12];

drop function keyed, version_at;
drop view scale_orders;

-- What rescoring sets aside of a part's weights, so that going back to a norm restores its typed mean and SD.
alter table rescorings add column earlier_weights jsonb not null default '{}';

-- A retake of one part on a later day left the seat on its first day.
update seats set started_at = repeated.started_at
from (
  select distinct on (seat_id) seat_id, started_at from sittings where is_current and attempt > 1
  order by seat_id, (started_at at time zone interval '+09:00')::date desc, started_at
) repeated
where repeated.seat_id = seats.id
  and (repeated.started_at at time zone interval '+09:00')::date > (seats.started_at at time zone interval '+09:00')::date;

-- Bulk files outlived a retake or a rescoring. The sweep removes them when they expire.
update report_batches batch set state = 'failed', failure = 'outdated'
where file_id is not null and exists (
  select from audit_events logged
  where logged.test_id = batch.test_id and logged.at > batch.started_at and (
    logged.event = 'test.rescored'
    or (logged.event in ('sitting.reset', 'sitting.retakeGranted') and logged.seat_ids && batch.seat_ids)
    or (logged.event = 'test.updated' and array_to_string(logged.fields, ' ') ~ 'weights|stressUsesThree')
  )
);
`;
