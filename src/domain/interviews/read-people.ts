import { bareAddress, emailPattern } from '../email.ts';
import { foldWidth, tidySpaces } from '../japanese/text.ts';

export interface PastedPerson {
  line: number;
  name: string;
  email: string;
}

const address = /[^\s,、，;<>＜＞"]+[@＠][^\s,、，;<>＜＞"]+/g;
const separators = /[\t,、，;<>＜＞"]/;

function readLine(text: string): Omit<PastedPerson, 'line'> | { fault: string } {
  const [written, ...others] = text.match(address) ?? [];
  if (!written) return { fault: 'メールアドレスがありません。氏名の後に入力してください。' };
  if (others.length > 0) return { fault: 'メールアドレスが複数あります。1行に1名ずつ入力してください。' };
  const email = bareAddress(foldWidth(written));
  if (!emailPattern.test(email)) return { fault: `メールアドレス「${written}」の形式に誤りがあります。` };

  const [name, ...more] = text.replace(written, '\t').split(separators).map(tidySpaces).filter(Boolean);
  if (!name) return { fault: '氏名がありません。メールアドレスの前に入力してください。' };
  if (more.length > 0) return { fault: '列が3つ以上あります。氏名とメールアドレスの2列だけにしてください。' };
  return { name, email };
}

/** Reads a name and a mail address from each line, as they are pasted from a spreadsheet. A heading is passed over. */
export function readPeople(pasted: string): {
  people: PastedPerson[];
  faults: { line: number; fault: string }[];
} {
  const people: PastedPerson[] = [];
  const faults: { line: number; fault: string }[] = [];
  for (const [index, text] of pasted.split(/\r\n?|\n/).entries()) {
    const isHeading = people.length === 0 && /メール|mail/i.test(text) && !/[@＠]/.test(text);
    if (text.trim() === '' || isHeading) continue;
    const reading = readLine(text);
    if ('fault' in reading) faults.push({ line: index + 1, ...reading });
    else people.push({ line: index + 1, ...reading });
  }
  return { people, faults };
}
