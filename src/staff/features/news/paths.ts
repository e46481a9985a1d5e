export const newsPaths = {
  list: '/news',
};
