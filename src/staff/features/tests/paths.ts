export const testPaths = {
  list: (customerId: string) => `/testLists/${customerId}`,
  add: (customerId: string) => `/testAdd/${customerId}`,
  edit: (customerId: string, testId: string) => `/testEdit/${customerId}/edit/${testId}`,
  copy: (customerId: string, testId: string) => `/testCopy/${customerId}/copy/${testId}`,
  delete: (customerId: string, testId: string) => `/testDelete/${customerId}/delete/${testId}`,
};
