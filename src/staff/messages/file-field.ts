import { formatSize } from '../../domain/files/size.ts';

export const fileField = {
  choose: 'ファイルを選択',
  orDrop: 'または、ここにドロップ',
  chosen: ({ name, size }: File) => `${name}（${formatSize(size)}）`,
};
