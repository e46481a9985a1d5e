import { homeCalls } from '../../../contract/home.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { getMonthlyFigures } from './figures.ts';
import { searchNames } from './names.ts';
import { getHome } from './operations.ts';

export const homeRoutes: Route[] = [
  route(homeCalls.getHome, (context, { credentials }) => getHome(context, credentials)),
  route(homeCalls.getMonthlyFigures, (context) => getMonthlyFigures(context)),
  route(homeCalls.searchNames, (context, { query }) => searchNames(context, query)),
];
