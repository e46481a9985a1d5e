export const signInLimits = '';
