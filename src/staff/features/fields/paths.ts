export const fieldPaths = {
  settings: (customerId: string) => `/fields/${customerId}`,
};
