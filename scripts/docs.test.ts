import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

const root = path.join(import.meta.dirname, '..');
const index = 'docs/README.md';
const manual = readdirSync(path.join(root, 'docs'), { recursive: true })
  .filter((file) => /\.(md|sql)$/.test(file))
  .map((file) => path.join('docs', file));

function proseOf(page) {
  return readFileSync(path.join(root, page), 'utf8').replace(/```.*?```/gs, '');
}

/** A page's relative links, each with its file as a path from the repository's root. */
function linksOf(page) {
  return [...proseOf(page).matchAll(/\]\((?!\w+:)([^)]+)\)/g)].map(([, link]) => {
    const [target, anchor] = link.split('#');
    return { link, anchor, file: target ? path.join(path.dirname(page), target) : page };
  });
}

/** GitHub makes an anchor from a heading by lowering its case, dropping punctuation and hyphenating spaces. */
function anchorsOf(page) {
  const headings = [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) => heading.toLowerCase());
  return headings.map((heading) => heading.replace(/[^\p{L}\p{N} _-]/gu, '').replaceAll(' ', '-'));
}

function resolves({ file, anchor }) {
  return existsSync(path.join(root, file)) && (!anchor || anchorsOf(file).includes(anchor));
}

test.each(['README.md', 'CHANGELOG.md', ...manual])('every link in %s resolves', (page) => {
  const broken = linksOf(page).filter((link) => !resolves(link));
  expect(broken.map(({ link }) => link)).toEqual([]);
});

test('the index lists every page', () => {
  const listed = linksOf(index).map(({ file }) => file);
  expect(manual.filter((page) => page !== index && !listed.includes(page))).toEqual([]);
});
