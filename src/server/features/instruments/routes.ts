import { instrumentCalls } from '../../../contract/instruments.ts';
import { publishingCalls } from '../../../contract/publishing.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { discardDraft, publishDraft, uploadPack, uploadPackPicture } from './drafts.ts';
import { openPicture } from './pictures.ts';
import {
  downloadPack,
  downloadPackTemplate,
  getInstrumentVersion,
  listInstrumentVersions,
  previewQuestions,
  previewReport,
  setInstrumentRetired,
} from './versions.ts';

export const instrumentRoutes: Route[] = [
  route(instrumentCalls.getPicture, (context, { params }) => openPicture(context, params.id, params.name)),
  route(publishingCalls.listInstrumentVersions, listInstrumentVersions),
  route(publishingCalls.getInstrumentVersion, (context, { params }) =>
    getInstrumentVersion(context, params.id),
  ),
  route(publishingCalls.setInstrumentRetired, (context, { params, body }) =>
    setInstrumentRetired(context, params.id, body.isRetired),
  ),
  route(publishingCalls.uploadPack, (context, { file }) => uploadPack(context, file.bytes)),
  route(publishingCalls.uploadPackPicture, (context, { params, file }) =>
    uploadPackPicture(context, params, file.bytes),
  ),
  route(publishingCalls.discardDraft, (context, { params }) => discardDraft(context, params.id)),
  route(publishingCalls.publishDraft, (context, { params }) => publishDraft(context, params.id)),
  route(publishingCalls.downloadPack, (context, { params, query }) =>
    downloadPack(context, params.id, query.format),
  ),
  route(publishingCalls.downloadPackTemplate, (context, { query }) => downloadPackTemplate(context, query)),
  route(publishingCalls.previewQuestions, (context, { params, query }) =>
    previewQuestions(context, params.id, query.form),
  ),
  route(publishingCalls.previewReport, (context, { params }) =>
    previewReport(context, params.id, params.key),
  ),
];
