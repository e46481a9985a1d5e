import { batchLifeDays, maxLiveBatches } from '../../domain/reports/batches.ts';
import { formatDate } from '../../domain/time/tokyo.ts';
import { problem } from './define.ts';

const day = (date: string | null): string => (date ? formatDate(date) : '');

export const batchProblems = {
  outside_pdf_period: problem<{ pdfFrom: string | null; pdfUntil: string | null }>(
    409,
    ({ pdfFrom, pdfUntil }) =>
      `PDFの出力期間（${day(pdfFrom)}〜${day(pdfUntil)}）の外です。期間内に出力するか、検査の設定の変更を依頼してください。`,
  ),
  pdf_limit_reached: problem<{ limit: number; left: number }>(
    409,
    ({ limit, left }) =>
      `PDFの出力上限（${limit}名）を超えます。新たに出力できるのは、あと${left}名です。` +
      '対象を減らすか、上限の変更を依頼してください。出力済みの方は、何度でも再出力できます。',
  ),
  nobody_finished: problem(
    409,
    '対象に、結果のある受検済みの方がいません。受検済みの方を選ぶか、受検の完了後にお試しください。',
  ),
  batch_in_progress: problem(
    409,
    '同じ内容のPDFを、すでに作成中です。完了を待って、検査の「ファイル」からダウンロードしてください。',
  ),
  too_many_batches: problem(
    409,
    `この検査では、${maxLiveBatches}件のPDFが作成中か順番待ちです。どれかの完了を待つか、検査の「ファイル」で中止してからお試しください。`,
  ),
  batch_ended: problem(409, 'この処理はすでに終了しています。画面を再読み込みして、結果を確認してください。'),
  batch_not_done: problem(409, 'ファイルはまだ作成されていません。処理の状況を確認してください。'),
  batch_outdated: problem(
    410,
    '作成後にレポートの内容が変わったため、このファイルは取り下げられました。もう一度作成してください。',
  ),
  batch_expired: problem(
    410,
    `保存期限の${batchLifeDays}日を過ぎたため、ファイルは削除されました。もう一度作成してください。`,
  ),
};
