export const applicationPaths = {
  ofCustomer: (customerId: string) => `/testApply/${customerId}`,
  add: (customerId: string) => `/testApply/${customerId}/new`,
  ofPartner: (partnerId: string) => `/testApplications/${partnerId}`,
};
