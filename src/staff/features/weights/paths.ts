export const weightPaths = {
  list: (customerId: string) => `/weightMaster/${customerId}`,
  add: (customerId: string) => `/weightMaster/set/${customerId}`,
  edit: (customerId: string, weightId: string) => `/weightMaster/${customerId}/edit/${weightId}`,
  /** The same two forms, opened at their sliders. */
  addBySliders: (customerId: string) => `/weightMaster/set/${customerId}?tab=sliders`,
  editBySliders: (customerId: string, weightId: string) =>
    `/weightMaster/${customerId}/edit/${weightId}?tab=sliders`,
};
