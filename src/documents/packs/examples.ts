import type { Kind } from '../../domain/instruments/kinds.ts';
import type { Pack } from '../../domain/instruments/pack.ts';
import { readPack } from '../../domain/instruments/read-pack.ts';

// The example packs that the templates hold. Their figures are invented, to show where real ones go.

const care = { id: 'care', name: '丁寧さ', description: '確かめながら進める傾向' };
const speed = { id: 'speed', name: '着手の早さ', description: 'まず動いてみる傾向' };

function textsOf(high: string, middle: string, low: string): object {
  const interviewQuestions = ['最近の仕事や課題を1つ挙げ、どのように進めたかを教えてください。'];
  const standing = (interpretation: string): object => ({ interpretation, interviewQuestions });
  return { high: standing(high), middle: standing(middle), low: standing(low) };
}

const likert = {
  name: '記入例（段階評定）',
  purpose: '仕事の進め方の傾向を捉え、面接で聞くことを考える材料にします。',
  choices: ['当てはまらない', 'やや当てはまらない', 'どちらでもない', 'やや当てはまる', '当てはまる'],
  scales: [
    {
      ...care,
      texts: textsOf(
        '細部まで確かめる傾向があります。',
        '要所を選んで確かめる傾向があります。',
        '全体の流れを優先する傾向があります。',
      ),
    },
    {
      ...speed,
      texts: textsOf(
        'まず動いてみる傾向があります。',
        '場面に応じて動き出す傾向があります。',
        '見通しを立ててから動く傾向があります。',
      ),
    },
  ],
  items: [
    { id: 'q1', text: '提出する前にもう一度見直す', scale: 'care' },
    { id: 'q2', text: '頼まれたことにはその日のうちに取りかかる', scale: 'speed' },
    { id: 'q3', text: '細かい確認は省くことが多い', scale: 'care', reverse: true },
    { id: 'q4', text: '取りかかるまでに時間がかかる', scale: 'speed', reverse: true },
  ],
  portrait: [
    { high: ['care', 'speed'], text: 'すぐに取りかかり、仕上げでは細部まで確かめる様子がうかがえます。' },
    {
      high: ['care'],
      low: ['speed'],
      text: '見通しを立ててから、一つずつ確かめて進める様子がうかがえます。',
    },
  ],
  reports: [
    {
      id: 'interview',
      name: '面接メモ',
      description: '得点と解釈に、面接で聞く質問を添えます。',
      reader: 'staff',
      sections: [
        { type: 'scores', title: '得点' },
        { type: 'interpretations', title: '解釈' },
        {
          type: 'texts',
          title: '質問',
          pick: 'highest',
          count: 1,
          fields: ['interviewQuestions'],
          noteLines: 3,
        },
      ],
    },
  ],
};

const conversion = { table: [35, 45, 55, 65].map((score, from) => ({ from, score })) };
const pair = (id: string, a: string, b: string): object => ({
  id,
  a: { text: a },
  b: { text: b },
  points: { care: [2, 1, 0, 0, 0], speed: [0, 0, 0, 1, 2] },
});

const paired = {
  name: '記入例（一対比較）',
  choices: ['Aに近い', 'ややAに近い', 'どちらでもない', 'ややBに近い', 'Bに近い'],
  scales: [care, speed].map((scale) => ({ ...scale, conversion })),
  items: [
    pair('q1', '手順を確かめてから始める', '始めてから手順を整える'),
    pair('q2', '仕上げてから人に見せる', '途中でも早めに人に見せる'),
  ],
};

const keyed = {
  name: '記入例（正誤式）',
  timeLimitMinutes: 10,
  scales: [{ id: 'numbers', name: '計算', conversion: { mean: 1.2, sd: 0.6 } }],
  items: [
    {
      id: 'q1',
      variants: [
        { text: '80の25%はいくつですか。', choices: ['16', '20', '25'], answer: 2 },
        { text: '60の15%はいくつですか。', choices: ['9', '12', '15'], answer: 1, note: '60 × 0.15' },
      ],
    },
    {
      id: 'q2',
      text: '4月から5月にかけて、販売数が多く増えたのはどちらですか。',
      table: [
        ['', '4月', '5月'],
        ['東店', '120', '150'],
        ['西店', '90', '130'],
      ],
      choices: ['東店', '西店'],
      answer: 2,
    },
  ],
  examples: [{ text: '50の10%はいくつですか。', choices: ['5', '10', '15'], answer: 1 }],
};

const examples: Record<Kind, object> = { likert, paired, keyed };

export function examplePack(kind: Kind): Pack {
  const reading = readPack({ code: 'EXAMPLE', version: 1, kind, ...examples[kind] });
  if (!reading.ok) throw new Error(`The ${kind} example is faulty: ${JSON.stringify(reading.errors)}`);
  return reading.pack;
}
