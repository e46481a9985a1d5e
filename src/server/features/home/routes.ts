import { homeCalls } from '../../../contract/home.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { getHome } from './operations.ts';

export const homeRoutes: Route[] = [
  route(homeCalls.getHome, (context, { credentials }) => getHome(context, credentials)),
];
