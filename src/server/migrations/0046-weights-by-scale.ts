export const weightsByScale = `
select 1;
`;
