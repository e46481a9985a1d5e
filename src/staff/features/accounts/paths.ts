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
