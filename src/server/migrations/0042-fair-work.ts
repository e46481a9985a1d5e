export const fairWork = '';
