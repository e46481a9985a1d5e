import { calls } from '../../../contract/calls.ts';
import { clientOf, makeActor } from '../../test-support/accounts.ts';
import type { Examples, Scene } from '../../test-support/tenants.ts';
import { logoFile, textFile } from './files.test-support.ts';

const logo = await logoFile();

/** A file that the customer sent, which every role may read and delete. */
async function sentByCustomer({ app, tenant: { partner, customer } }: Scene) {
  const company = { partnerId: partner.id, customerId: customer.id };
  const client = await clientOf(app, await makeActor(app, { role: 'customer', duty: 'owner', ...company }));
  return { params: await client.call(calls.attachToCustomer, { params: customer, file: textFile() }) };
}

function setCustomerLogo({ tenant: { partner, customer } }: Scene) {
  return partner.client.call(calls.setCustomerLogo, { params: customer, file: logo });
}

export const examples: Examples = {
  attachToPartner: () => ({ file: textFile() }),
  attachToCustomer: () => ({ file: textFile() }),
  downloadAttachment: sentByCustomer,
  deleteAttachment: sentByCustomer,
  previewLogo: () => ({ file: logo }),
  setPartnerLogo: () => ({ file: logo }),
  setCustomerLogo: () => ({ file: logo }),
  async getLogoPicture(scene) {
    const { url } = await setCustomerLogo(scene);
    return { params: { id: url?.split('/').at(-1) } };
  },
  async getExamLogo(scene) {
    await setCustomerLogo(scene);
    return { params: { key: scene.tenant.test.key } };
  },
};
