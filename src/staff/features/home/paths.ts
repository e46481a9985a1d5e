export const homePaths = {
  home: '/home',
};
