import { previewCalls } from '../../../contract/previews.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { startPreview } from './operations.ts';

export const previewRoutes: Route[] = [
  route(previewCalls.startPreview, async (context, { params, credentials }) => {
    const { key, token } = await startPreview(context, params.id);
    return { key, token: credentials.grant({ testKey: key }, token, { owner: 'preview' }) };
  }),
];
