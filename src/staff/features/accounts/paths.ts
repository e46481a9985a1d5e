export const accountPaths = {
  login: '/login',
  forgotPassword: '/forgotPassword',
  resetPassword: '/resetPassword',
  ownAccount: '/account',
  adminAccounts: '/partnerRegist',
  partnerAccounts: (partnerId: string) => `/partnerAccounts/${partnerId}`,
  customerAccounts: (customerId: string) => `/customerAccounts/${customerId}`,
  staffSignIns: '/adminLoginStatus',
  examineeSignIns: '/examLoginStatus',
};

/** The part of an address that is safe to go to after signing in. Null unless it stays on this site. */
export function redirectPath(redirect: string | null, origin: string): string | null {
  if (!redirect?.startsWith('/')) return null;
  try {
    const url = new URL(redirect, origin);
    // The sign-in page is refused in any letter case, because the router ignores case and opening it signs out again.
    const isUsable = url.origin === origin && !/^\/(?:\/|login\b)/i.test(url.pathname);
    return isUsable ? url.pathname + url.search : null;
  } catch {
    return null;
  }
}
