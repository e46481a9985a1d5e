export const integrationPaths = {
  ofPartner: (partnerId: string) => `/partnerIntegration/${partnerId}`,
  ofCustomer: (customerId: string) => `/customerIntegration/${customerId}`,
};
