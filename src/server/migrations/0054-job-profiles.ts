export const jobProfiles = `
-- Weights on instruments other than the 12 behaviour values, by instrument code and scale id.
alter table weight_masters add column other_weights jsonb not null default '{}'
  check (jsonb_typeof(other_weights) = 'object');
`;
