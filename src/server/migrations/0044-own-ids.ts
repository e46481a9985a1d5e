export const ownIds = `
select 1;
`;
