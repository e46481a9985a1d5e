export const weightPaths = {
  list: (customerId: string) => `/weightMaster/${customerId}`,
  add: (customerId: string) => `/weightMaster/set/${customerId}`,
  edit: (customerId: string, weightId: string) => `/weightMaster/${customerId}/edit/${weightId}`,
};
