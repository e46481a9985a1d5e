export const slipPaths = {
  ofTest: (customerId: string, testId: string) => `/testQr/${customerId}/test/${testId}`,
};
