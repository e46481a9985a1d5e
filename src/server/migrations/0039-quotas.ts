export const quotas = '';
