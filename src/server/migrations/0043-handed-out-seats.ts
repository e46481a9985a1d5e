export const handedOutSeats = `
select 1;
`;
