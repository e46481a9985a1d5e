export const journal = '';
