import { calls } from '../../../contract/calls.ts';
import type { ListedAccount } from '../../../contract/company-accounts.ts';
import { invalidField, Problem } from '../../../contract/problems.ts';
import { maxAdmins } from '../../../domain/access/limits.ts';
import { parseInput } from '../../platform/http/input.ts';
import type { Aliases } from '../alias.ts';
import { type FieldMap, readFields, writeFields } from '../fields.ts';
import { userIdOf } from '../owner-ids.ts';
import type { Payload } from '../payload.ts';

const fieldMap: FieldMap<ListedAccount> = {
  text: { login_id: 'loginId', person: 'name', person_address: 'email' },
};

/** Finds the admin whom an entry means, by its id or else by its login ID. */
function findAdmin(entry: Payload, admins: ListedAccount[]): ListedAccount | undefined {
  const id = entry.optionalId('id');
  const admin = admins.find((each) => (id ? each.id === id : each.loginId === entry.text('login_id')));
  if (id && !admin) throw new Problem('not_found');
  return admin;
}

/** Picks the changed entries. The specification sends the whole list, with its blank and untouched entries. */
function readChanges(sent: Payload, admins: ListedAccount[]): { stored?: ListedAccount; body: object }[] {
  const list = sent.isList ? sent : sent.nested('user');
  if (!list) throw invalidField('user', 'user は必須です。管理者の一覧を […] の形で指定してください。');
  const entries = list.names.flatMap((index) => list.nested(index) ?? []);
  if (entries.length > maxAdmins) throw new Problem('too_many_admins');

  return entries.flatMap((entry) => {
    const stored = findAdmin(entry, admins);
    const fields = { ...readFields(entry, fieldMap), password: entry.text('password') || undefined };
    const before: Record<string, unknown> = { ...stored };
    const isChanged = Object.entries(fields).some(([name, value]) => (value ?? '') !== (before[name] ?? ''));
    return isChanged ? [{ stored, body: { ...stored, ...fields } }] : [];
  });
}

export const accountAliases: Aliases = {
  'GET /api/test': { isOpen: true, standsFor: [], handle: async () => 'success' },

  'POST /api/login': {
    isOpen: true,
    standsFor: [calls.signIn],
    async handle({ api, sent, credentials }) {
      const code = sent.text('code') || undefined;
      const body = { loginId: sent.text('login_id'), password: sent.text('password'), code };
      const { token, user } = await api.call(calls.signIn, { body });
      return {
        // The cookie lets a browser go to a `file_path`.
        token: token && credentials.grant('staff', token),
        user: {
          id: userIdOf(user),
          type: user.role,
          system_name: user.systemName,
          login_id: user.loginId,
          person: user.name,
        },
      };
    },
  },

  'POST /api/logout': {
    standsFor: [calls.signOut],
    async handle({ api, credentials }) {
      await api.call(calls.signOut, {});
      credentials.clear('staff');
    },
  },

  'POST /api/user/admin': {
    standsFor: [calls.listAdmins],
    async handle({ api, user }) {
      const common = { type: 'admin', system_name: user.systemName };
      const admins = await api.all(calls.listAdmins, {});
      return { user: admins.map((admin) => ({ id: admin.id, ...common, ...writeFields(admin, fieldMap) })) };
    },
  },

  'POST /api/user/adminEdit': {
    standsFor: [calls.addAdmin],
    async handle({ api, sent }) {
      const changes = readChanges(sent, await api.all(calls.listAdmins, {}));
      // The calls' schemas check every entry first, so that a mistake in the last does not leave the first saved.
      for (const { stored, body } of changes)
        parseInput((stored ? calls.updateAccount : calls.addAdmin).body, body);
      for (const { stored, body } of changes) {
        if (stored) await api.call(calls.updateAccount, { params: stored, body });
        else await api.call(calls.addAdmin, { body });
      }
    },
  },
};
