export const hosting = '';
