const resolve = (table: string): string => `
update ${table} set pack = pack || jsonb_build_object(
  'items', (
    select jsonb_agg(item || jsonb_build_object('format', format) order by place)
    from jsonb_array_elements(pack -> 'items') with ordinality as items (item, place)
  ),
  'model', case when pack @? '$.items[*].points' or pack @? '$.items[*].variants[*].points' then 'points' else model end,
  'delivery', 'fixed'
)
from (values ('paired', 'pair', 'leastSquares'), ('likert', 'rating', 'mean'), ('keyed', 'choice', 'points'))
  as kinds (kind, format, model)
where kind = pack ->> 'kind';

update ${table} set pack = pack || '{"takesElementNames": true}' where code in ('PFS', 'BA-J3');
update ${table} set pack = pack || '{"parallelTo": "PFS"}' where code = 'BA-J3';
`;

export const resolvedPacks = `
-- A stored pack names its items' format, its model and its delivery, and says itself what its code used to imply.
${resolve('instruments')}
${resolve('instrument_drafts')}
`;
