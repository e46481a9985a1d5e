// The staff app's import rules, which .dependency-cruiser.js includes.

const features = '^src/staff/features/';
const paths = `${features}[^/]+/paths\\.ts$`;
const messages = `${features}[^/]+/messages\\.ts$`;
const screens = `${features}[^/]+/screens\\.ts$`;
const pages = `${features}[^/]+/pages/`;

/**
 * @param {string} name
 * @param {object} from
 * @param {object} to
 */
function never(name, from, to) {
  return { name, severity: 'error', from, to };
}

export const staffRules = [
  never(
    'staff',
    { path: '^src/staff/' },
    { path: '^(src|instruments)/', pathNot: '^src/(staff|contract|domain)/' },
  ),
  // ui/ may link to a feature's screens, and knows nothing else about it.
  never('staff-ui', { path: '^src/staff/ui/' }, { path: '^src/staff/', pathNot: ['^src/staff/ui/', paths] }),
  // Only a feature's pages/ may use another feature's components.
  never(
    'staff-features',
    { path: `${features}([^/]+)/[^/]+$` },
    { path: '^src/staff/', pathNot: ['^src/staff/(ui|features/$1)/', paths, messages] },
  ),
  never('staff-pages', { path: features, pathNot: `${pages}|${screens}` }, { path: pages }),
  never('staff-screens', { pathNot: '^src/staff/screens\\.ts$' }, { path: screens }),
  // Any bundle may include a feature's paths or messages, so they must bring no component with them.
  never('staff-paths', { path: paths }, { path: '.' }),
  never('staff-messages', { path: messages }, { path: '^src/staff/', pathNot: '^src/staff/ui/messages/' }),
];
