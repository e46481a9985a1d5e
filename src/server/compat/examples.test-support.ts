import { calls } from '../../contract/calls.ts';
import { endLiveBatches } from '../features/batches/batches.test-support.ts';
import { examples as fileExamples } from '../features/files/access.test-support.ts';
import { logoFile, textFile } from '../features/files/files.test-support.ts';
import { examples as weightExamples } from '../features/weights/access.test-support.ts';
import { newLoginId, testBody } from '../test-support/factories.ts';
import type { Scene } from '../test-support/tenants.ts';
import { password } from '../test-support/test-app.ts';

const photo = await logoFile();
const logoPath = `data:image/png;base64,${Buffer.from(await photo.arrayBuffer()).toString('base64')}`;

const partner =
  (name: string, fields = {}) =>
  ({ tenant }: Scene) => ({ [name]: tenant.partner.id, ...fields });
const customer =
  (name: string, fields = {}) =>
  ({ tenant }: Scene) => ({ [name]: tenant.customer.id, ...fields });
const examinee =
  (name: string, fields = {}) =>
  ({ tenant }: Scene) => ({ [name]: tenant.examinee.id, ...fields });
const test =
  (fields = {}) =>
  ({ tenant }: Scene) => ({ test_id: tenant.test.id, user_id: tenant.customer.id, ...fields });
const nothing = () => ({});

const master = async (scene: Scene) => ({ weightid: (await weightExamples.getWeights(scene)).params.id });
const attachment = async (scene: Scene) => (await fileExamples.deleteAttachment(scene)).params;
const credentials = () => ({ login_id: newLoginId(), password });
const person = { person: '架空 花子', person_address: 'hanako@example.com' };

/**
 * A payload that succeeds for each of the specification's paths, except the ping and login. An alias that stands
 * for several calls has one payload for each.
 */
export const examples = {
  logout: nothing,
  'user/admin': () => ({ type: 'admin' }),
  'user/adminEdit': () => [{ login_id: 'second', password, ...person }],
  'user/getPartner': () => ({ type: 'partner' }),
  'user/getPartnerDetail': [
    partner('partnerId', { type: 'partner' }),
    customer('partnerId', { type: 'customer' }),
  ],
  'user/getPartnerDetailData': partner('partnerId'),
  'user/setUserData': () => ({ name: '架空パートナー', ...credentials(), ...person }),
  'user/editPartner': partner('id', { tel: '03-0000-0000' }),
  'user/editPartnerData': partner('id', { fax: '03-0000-0001' }),
  'user/setUserLicense': [
    partner('id', { licenses: { PFS: 2000 } }),
    partner('id', { code: 'PFS', quantity: 1 }),
  ],
  'user/checkEmail': () => ({ email: 'hanako@example.com' }),
  'user/checkLoginID': () => ({ loginid: 'admin' }),
  'user/upload': () => ({ photo }),
  'user/fileupload': [
    partner('partner_id', { file: textFile() }),
    customer('customer_id', { file: textFile() }),
  ],
  'user/setCustomerAdd': (scene: Scene) =>
    partner('partner_id', {
      name: '架空商事',
      ...credentials(),
      tanto_name: '架空',
      tanto_address: 'a@example.com',
    })(scene),
  'user/customerEdit': customer('edit_id', { tel: '03-0000-0002' }),
  'user/getLisencesList': partner('user_id'),
  'user/getCustomerList': partner('partner_id'),
  'user/getCustomerEdit': customer('edit_id'),
  'user/getPartnerid': [partner('id', { type: 'partner' }), customer('id', { type: 'customer' })],
  'user/getUserData': [partner('id'), customer('id')],
  'user/getUserLisence': customer('user_id'),
  'user/getUserLisenceCalc': customer('user_id'),
  'user/getUserElement': customer('customer_id'),
  'user/editUserPdfLogo': partner('partnerId', { pdfImagePath: logoPath }),
  'user/getUserPdfLogo': partner('partnerId'),
  pref: nothing,
  element: nothing,
  license: nothing,
  'testhistory/index': nothing,
  'pdfhistory/index': nothing,
  'testExec/getCustomerExec': partner('edit_id'),
  'testExec/getExec': partner('partner_id'),
  'excel/testExec': partner('partner_id'),
  'excel/create': test({ type: 1 }),
  'fileupload/list': [partner('partner_id'), customer('customer_id')],
  'fileupload/openFlag': attachment,
  'fileupload/deleteStatus': attachment,

  'weight/setWeightMaster': customer('id', { name: '架空の営業職', wt1: 1 }),
  'weight/editWeightMaster': master,
  'weight/editStatusWeightMaster': master,
  'weight/getWeightMaster': customer('id'),
  'weight/getWeightMasterDetail': master,
  'csv/getPfs': test(),
  'examEdit/getExamEditData': examinee('edit_id'),
  'examEdit/editExamEditData': examinee('edit_id', { passflag: 1 }),
  'csvupload/csvUploadFile': test(),
  'csvupload/updateCsvExam': test({ file: textFile('名簿.csv', '番号,メモ1\n30,架空\n') }),
  'csvupload/getCsvUploadList': test(),
  async 'pdf/setPDFUpload'(scene: Scene) {
    await endLiveBatches(scene.app, scene.tenant.test);
    return test({ type: 1, code: 1 })(scene);
  },
  'pdf/getPDFUpload': test(),
  async 'test/setTest'({ app, tenant }: Scene) {
    await app.admin.call(calls.setAllowance, { params: tenant.customer, body: { total: 1000 } });
    const period = { startdaytime: '2027-03-01 00:00', enddaytime: '2027-03-31 23:59' };
    return {
      customer_id: tenant.customer.id,
      testname: '中途採用',
      testcount: 1,
      ...period,
      parts: { PFS: {} },
    };
  },
  'test/editTest': test({ recomendflag: 0 }),
  'test/getTestList': customer('user_id'),
  'test/getTestTableTh': test(),
  'test/getQRLists': test(),
  'test/getQRParam': test(),
  'test/getTestDetail': test(),
  'test/getTestEditData': test(),
  'test/getCsvList': test(),
  'test/getPFSTestDetail': examinee('exam_id'),
  'test/getTest': test(),
  async 'test/deleteTest'({ app, tenant }: Scene) {
    return {
      edit_id: (await app.admin.call(calls.createTest, { params: tenant.customer, body: testBody() })).id,
    };
  },
};
