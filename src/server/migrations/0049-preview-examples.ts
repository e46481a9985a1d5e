export const previewExamples = `
alter table parts add column hides_key boolean not null default false;

-- The previews that are under way hold live questions, so their sign-ins end.
delete from exam_sessions where seat_id in (select id from seats where is_preview);
`;
