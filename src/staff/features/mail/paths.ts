export const mailPaths = {
  outbox: '/outbox',
};
