const routes = {
  signIn: '/exam',
  profile: '/exam/profile',
  checkConfirm: '/exam/checkConfirm',
  check: '/exam/check',
  browserHelp: '/exam/browserUpdateHelp',
  menu: '/exam/list',
  guide: '/exam/pfs/:partId/guide',
  take: '/exam/pfs/:partId/page/:page/take',
  completion: '/exam/pfs/:partId/page/fin',
  error: '/exam/error',
  packPreview: '/exam/pack/:id/:form',
} as const;

export interface Match {
  name: keyof typeof routes;
  params: Partial<Record<string, string>>;
}

/** Finds a path's route. Case and a trailing slash are ignored, because people retype addresses. */
export function matchRoute(pathname: string): Match | undefined {
  for (const [name, route] of Object.entries(routes)) {
    const match = new RegExp(`^${route.replace(/:(\w+)/g, '(?<$1>[^/]+)')}/*$`, 'i').exec(pathname);
    if (match) return { name: name as Match['name'], params: { ...match.groups } };
  }
  return undefined;
}

export interface Addresses {
  signIn: string;
  /** The sign-in page that asks for a personal link's code instead of an ID. */
  signInByCode: string;
  profile: string;
  checkConfirm: string;
  check: string;
  browserHelp: string;
  menu: string;
  survey: string;
  error: string;
  guide(partId: string): string;
  take(partId: string, page: number): string;
  completion(partId: string): string;
}

/** The addresses of one test's pages, each with the test's key in its query. */
export function addressesFor(testKey: string): Addresses {
  const query = `?${new URLSearchParams({ k: testKey })}`;
  return {
    signIn: routes.signIn + query,
    signInByCode: `${routes.signIn}${query}&by=link`,
    profile: routes.profile + query,
    checkConfirm: routes.checkConfirm + query,
    check: routes.check + query,
    browserHelp: routes.browserHelp + query,
    menu: routes.menu + query,
    survey: `${routes.menu}${query}&tab=questionnaire`,
    error: routes.error + query,
    guide: (partId) => routes.guide.replace(':partId', partId) + query,
    take: (partId, page) => routes.take.replace(':partId', partId).replace(':page', String(page)) + query,
    completion: (partId) => routes.completion.replace(':partId', partId) + query,
  };
}
