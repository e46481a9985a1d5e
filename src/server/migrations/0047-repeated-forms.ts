export const repeatedForms = `
-- An import's kept reply may name anyone in its test, so the erasure of any of them clears it.
alter table idempotent_requests add column test_id uuid;
`;
