export const namesInTheLog = `
select 1;
`;
