export const pageOwners = `
select 1;
`;
