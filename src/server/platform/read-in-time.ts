import type { DocumentTasks } from '../threads/documents.ts';
import type { Threads } from './threads.ts';

/** The deadline stops files that stall a reader in a way that its own limits do not foresee. */
const defaultSeconds = 30;

export const tooSlowToRead = `読み込みが上限の ${defaultSeconds} 秒で終わりませんでした。必要な範囲だけを新しいファイルに値として貼り付けて、もう一度お試しください。`;

/** Runs a reader of users' files in a thread. Null when it did not end in time. */
export async function readInTime<Task extends keyof DocumentTasks>(
  threads: Threads,
  task: Task,
  input: Parameters<DocumentTasks[Task]>[0],
  deadlineSeconds = defaultSeconds,
): Promise<Awaited<ReturnType<DocumentTasks[Task]>> | null> {
  // A thread is woken first, so that waiting for it does not count against the file's deadline.
  await threads.run('wake', undefined);
  const deadline = AbortSignal.timeout(deadlineSeconds * 1000);
  try {
    return await threads.run(task, input, deadline);
  } catch (error) {
    if (!deadline.aborted) throw error;
    return null;
  }
}
