export const consentNotice = `
select 1;
`;
