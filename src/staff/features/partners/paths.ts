export const partnerPaths = {
  list: '/list',
  add: '/addPartner',
  edit: (partnerId: string) => `/editPartner/${partnerId}`,
  editOwn: (partnerId: string) => `/partnerEdit/${partnerId}`,
};
