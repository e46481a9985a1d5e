import { certificateName } from '../../domain/reports/certificate.ts';
import { formatDate, formatDateTime, tokyoDate } from '../../domain/time/tokyo.ts';
import type { Block } from '../pdf/block.ts';
import { type RenderedPdf, renderDocument } from '../pdf/render-document.ts';

interface CompletedPart {
  name: string;
  startedAt: Date;
  endedAt: Date;
  /** Only the day of a paper sitting is known. */
  isPaper: boolean;
}

interface Certificate {
  serialNumber: string;
  /** The date of the first issue, as YYYY-MM-DD. */
  issuedOn: string;
  /** The examinee. `birthDate` is left out for a reader who may not see it. */
  subject: { name: string | null; kana: string | null; loginId: string; birthDate?: string | null };
  testName: string;
  customerName: string;
  issuerName: string;
  /** JPEG or PNG. */
  logo: Uint8Array | null;
  parts: CompletedPart[];
}

function partRow({ name, startedAt, endedAt, isPaper }: CompletedPart): string[] {
  if (isPaper) return [name, formatDate(tokyoDate(startedAt)), '紙で受検（時刻の記録なし）'];
  return [name, formatDateTime(startedAt), formatDateTime(endedAt)];
}

function blocksOf(certificate: Certificate): Block[] {
  const { serialNumber, issuedOn, subject, testName, customerName, issuerName, logo, parts } = certificate;
  return [
    { type: 'heading', title: certificateName, subtitles: [`証明書番号 ${serialNumber}`], logo },
    { type: 'prose', text: '下記の方が、次の検査を受検したことを証明します。' },
    {
      type: 'identity',
      label: '氏名',
      name: subject.name || '（氏名未登録）',
      reading: subject.kana,
      facts: [
        { label: '受検者ID', value: subject.loginId },
        ...(subject.birthDate === undefined
          ? []
          : [{ label: '生年月日', value: subject.birthDate ? formatDate(subject.birthDate) : '―' }]),
      ],
    },
    { type: 'subheading', text: '受検した検査', aside: '日時は日本時間です。' },
    {
      type: 'facts',
      facts: [
        { label: '検査名', value: testName, isNotable: true },
        { label: '実施者', value: customerName },
      ],
    },
    {
      type: 'table',
      columns: [{ header: '検査種別', share: 2 }, { header: '開始日時' }, { header: '終了日時', share: 1.2 }],
      rows: parts.map(partRow),
    },
    { type: 'subheading', text: '発行' },
    {
      type: 'facts',
      facts: [
        { label: '発行者', value: issuerName, isNotable: true },
        { label: '発行日', value: formatDate(issuedOn) },
      ],
    },
    {
      type: 'notes',
      items: [
        'この証明書は受検した事実だけを証明します。得点や合否など、検査の結果を証明するものではありません。',
        '内容についてのお問い合わせは、証明書番号を添えて発行者へご連絡ください。',
      ],
    },
  ];
}

export function renderCertificate(certificate: Certificate): Promise<RenderedPdf> {
  const { serialNumber, subject, issuerName } = certificate;
  return renderDocument({
    title: `${certificateName} ${subject.name || subject.loginId}`,
    footer: `証明書番号 ${serialNumber}　｜　${issuerName}`,
    blocks: blocksOf(certificate),
  });
}
