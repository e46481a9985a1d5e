export const repeatedForms = `
select 1;
`;
