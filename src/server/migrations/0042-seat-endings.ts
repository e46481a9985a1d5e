export const seatEndings = `
select 1;
`;
