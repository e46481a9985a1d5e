export const privacyPaths = {
  retention: (customerId: string) => `/retention/${customerId}`,
};
