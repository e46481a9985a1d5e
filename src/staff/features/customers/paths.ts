export const customerPaths = {
  list: (partnerId: string) => `/customerList/${partnerId}`,
  add: (partnerId: string) => `/customerAdd/${partnerId}`,
  /** With `from` set to `test`, the form is shown among the customer's test pages and returns to them. */
  edit: (partnerId: string, customerId: string, from?: 'test') =>
    `/customerEdit/edit/${partnerId}/${customerId}${from ? `/${from}` : ''}`,
};
