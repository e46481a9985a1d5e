import type { TypedName } from '../../domain/examinees/person.ts';

// Everything here is invented. Any likeness to a real company or person is chance.

export interface DemoTest {
  name: string;
  /** The instruments of its parts. */
  codes: string[];
  seats: number;
  finished: number;
  inProgress: number;
  /** The period, in days from today. */
  days: [number, number];
  weights?: typeof salesWeights;
}

interface DemoPartner {
  name: string;
  loginId: string;
  licences: Record<string, number>;
  customers: { name: string; loginId: string; tests: DemoTest[] }[];
}

export const salesWeights = { name: '営業職（架空）', weights: [1, 0, 2, 0, 1, 0, 0, 3, 1, 0, 0, 1] };

/** A job profile that weighs several instruments. */
export const generalistWeights = {
  name: '総合職（架空）',
  weights: [2, 0, 2, 1, 3, 0, 1, 0, 1, 1, 0, 0],
  otherWeights: { BMS: { tables: 2 }, BIG5: { curiosity: 2 } },
};

/** Further accounts of the customer in `busyCompanies`. */
export const demoColleagues = {
  viewer: { loginId: 'etsuran', name: '架空 太郎', duty: 'viewer' },
  preparer: { loginId: 'settei', name: '架空 次郎', duty: 'setup' },
} as const;

export const busyCompanies = { partner: 'aoba', customer: 'komorebi' };

/** The customer who is in the middle of a graduate season, its partner and its interviewers. */
export const seasonCustomer = 'sorairo';
export const seasonPartner = 'hinata';
export const demoInterviewers = [
  { loginId: 'mensetsu', name: '架空 三郎' },
  { loginId: 'gijutsu', name: '架空 四葉' },
] as const;

function wave(number: number, days: [number, number], finished: number): DemoTest {
  const name = `新卒採用 第${number}期（模擬データ）`;
  const codes = ['PFS', 'BIG5', 'BMS'];
  const inProgress = days[1] > 0 ? 3 : 0;
  return { name, codes, seats: 45, finished, inProgress, days };
}

/** Small tests of 90 days each, which give the home page's charts their earlier months. */
function earlierRounds(title: string, firstDay: number, sizes: number[]): DemoTest[] {
  return sizes.map((size, index) => ({
    name: `${title} 第${index + 1}回（模擬データ）`,
    codes: ['PFS'],
    seats: size,
    finished: size,
    inProgress: 0,
    days: [firstDay + index * 90, firstDay + index * 90 + 89],
  }));
}

export const demoPartners: DemoPartner[] = [
  {
    name: 'あおば人材サービス（架空）',
    loginId: 'aoba',
    licences: { PFS: 1000, 'BA-J3': 200, BIG5: 200, BMS: 44, EQ: 100, NLP: 100, BRAND: 100 },
    customers: [
      {
        name: 'みなと精機（架空）',
        loginId: 'minato',
        tests: [
          ...earlierRounds('中途採用', -330, [15, 20, 25]),
          {
            name: '夏季インターン選考（模擬データ）',
            codes: ['PFS'],
            seats: 40,
            finished: 38,
            inProgress: 0,
            days: [-120, -90],
          },
          {
            name: '新卒採用 一次選考（模擬データ）',
            codes: ['PFS'],
            seats: 150,
            finished: 104,
            inProgress: 7,
            days: [-14, 365],
          },
        ],
      },
      {
        name: 'こもれび食品（架空）',
        loginId: 'komorebi',
        tests: [
          {
            name: '中途採用 営業職（模擬データ）',
            codes: ['PFS'],
            seats: 60,
            finished: 41,
            inProgress: 3,
            days: [-30, 4],
            weights: salesWeights,
          },
          {
            name: '総合職 総合適性検査（模擬データ）',
            codes: ['PFS', 'BIG5', 'BMS'],
            seats: 40,
            finished: 30,
            inProgress: 2,
            days: [-7, 365],
          },
        ],
      },
      { name: 'つばさ物流（架空）', loginId: 'tsubasa', tests: [] },
    ],
  },
  {
    name: 'ひなた総合研究所（架空）',
    loginId: seasonPartner,
    licences: { PFS: 800, 'BA-J3': 100, BIG5: 400, BMS: 400, EQ: 100, NLP: 100, BRAND: 100 },
    customers: [
      {
        name: 'しおさい銀行（架空）',
        loginId: 'shiosai',
        tests: [
          {
            name: '管理職研修（模擬データ）',
            codes: ['PFS'],
            seats: 80,
            finished: 72,
            inProgress: 2,
            days: [-21, 365],
          },
          {
            name: '若手社員 自己理解研修（模擬データ）',
            codes: ['BA-J3', 'EQ', 'NLP', 'BRAND'],
            seats: 15,
            finished: 8,
            inProgress: 0,
            days: [-5, 365],
          },
        ],
      },
      {
        name: 'そらいろ電機（架空）',
        loginId: seasonCustomer,
        tests: [wave(1, [-62, -48], 44), wave(2, [-38, -24], 42), wave(3, [-12, 10], 34)],
      },
      {
        name: 'わかくさ病院（架空）',
        loginId: 'wakakusa',
        tests: [
          ...earlierRounds('看護職採用', -300, [15, 25, 20]),
          {
            name: '事務職採用（模擬データ）',
            codes: ['PFS'],
            seats: 50,
            finished: 45,
            inProgress: 1,
            days: [-10, 365],
          },
        ],
      },
    ],
  },
];

const pairs = (list: string): string[][] => list.split(' ').map((pair) => pair.split('/'));

const familyNames = pairs(
  '青木/あおき 石川/いしかわ 上田/うえだ 遠藤/えんどう 小野/おの 川口/かわぐち 菊地/きくち 工藤/くどう 小池/こいけ 佐野/さの ' +
    '柴田/しばた 杉山/すぎやま 髙瀬/たかせ 千葉/ちば 中川/なかがわ 西村/にしむら 野口/のぐち 平野/ひらの 松田/まつだ 𠮷岡/よしおか',
);
const givenNames = pairs(
  '葵/あおい 旭/あさひ 樹/いつき 楓/かえで 薫/かおる 圭/けい 咲/さき 忍/しのぶ 純/じゅん 蒼太/そうた ' +
    '千尋/ちひろ 翼/つばさ 直樹/なおき 渚/なぎさ 遥/はるか 光/ひかる 真琴/まこと 瑞希/みずき 悠/ゆう 凛/りん',
);

export function inventPerson(random: () => number): TypedName & { birthDate: string; gender: 0 | 1 | 2 } {
  const pick = (names: string[][]): string[] => names[Math.floor(random() * names.length)] ?? [];
  const [familyName = '', familyKana = ''] = pick(familyNames);
  const [givenName = '', givenKana = ''] = pick(givenNames);
  const birthDate = new Date(Date.UTC(1995, 0, 1 + Math.floor(random() * 3650))).toISOString().slice(0, 10);
  const gender = random() < 0.1 ? 0 : random() < 0.5 ? 1 : 2;
  return { familyName, givenName, familyKana, givenKana, birthDate, gender };
}
