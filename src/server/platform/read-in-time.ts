import type { DocumentTasks } from '../threads/documents.ts';
import type { Threads } from './threads.ts';

/** A reader's own limits stop the known ways to stall it. This stops the others. */
const defaultSeconds = 30;

export const tooSlowToRead = `読み込みが上限の ${defaultSeconds} 秒で終わりませんでした。必要な範囲だけを新しいファイルに値として貼り付けて、もう一度お試しください。`;

/** Runs a reader of users' files in a thread. Null when it did not end in time. */
export async function readInTime<Task extends keyof DocumentTasks>(
  threads: Threads,
  task: Task,
  input: Parameters<DocumentTasks[Task]>[0],
  deadlineSeconds = defaultSeconds,
): Promise<Awaited<ReturnType<DocumentTasks[Task]>> | null> {
  // Waiting for a thread to be free, or to start, is not the file's fault.
  await threads.run('wake', undefined);
  const deadline = AbortSignal.timeout(deadlineSeconds * 1000);
  try {
    return await threads.run(task, input, deadline);
  } catch (error) {
    if (!deadline.aborted) throw error;
    return null;
  }
}
