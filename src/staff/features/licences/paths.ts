export const licencePaths = {
  ledger: '/licenseList',
  stock: (partnerId: string) => `/customerList/${partnerId}?tab=licences`,
  executionCounts: (partnerId: string) => `/testExec/${partnerId}`,
};
