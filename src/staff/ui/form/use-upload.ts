import { type RefObject, useRef, useState } from 'react';
import type { Call, Reply, Request, UploadRules } from '../../../contract/call.ts';
import type { ProblemBody } from '../../../contract/problems.ts';
import { sizeProblem } from '../../../contract/upload.ts';
import { useAction } from '../api/use-call.ts';

export type UploadCall = Call & { upload: UploadRules };

interface UploadState {
  /** The props of a `FileField`. */
  field: {
    value: File | null;
    error: string | undefined;
    onChange: (file: File) => void;
    ref: RefObject<HTMLInputElement | null>;
  };
  isSending: boolean;
  /** The server's whole refusal, for callers that show more of it than the field's error. */
  problem: ProblemBody | null | undefined;
  /** Sends the chosen file, unless its size already rules it out. A failure keeps it chosen. */
  send: () => void;
  /** Replaces the field's `onChange` where there is no send button. */
  chooseAndSend: (file: File) => void;
}

export function useUpload<C extends UploadCall>(
  call: C,
  request: Omit<Request<C>, 'file'>,
  onDone: (reply: Reply<C>) => void,
): UploadState {
  const action = useAction(call);
  const ref = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File | null>(null);
  const [wasTried, setTried] = useState(false);
  const problem = sizeProblem(call.upload, file?.size ?? 0);

  function onChange(chosen: File): void {
    if (action.isPending) return;
    action.reset();
    setFile(chosen);
  }

  function onSuccess(reply: Reply<C>): void {
    setFile(null);
    setTried(false);
    onDone(reply);
  }

  function send(sent: File | null): void {
    setTried(true);
    if (sizeProblem(call.upload, sent?.size ?? 0)) ref.current?.focus();
    else action.mutate({ ...request, file: sent } as Request<C>, { onSuccess });
  }

  function chooseAndSend(chosen: File): void {
    if (action.isPending) return;
    onChange(chosen);
    send(chosen);
  }

  const error = file || wasTried ? (problem ?? action.error)?.message : undefined;
  return {
    field: { value: file, error, onChange, ref },
    isSending: action.isPending,
    problem: action.error?.problem,
    send: () => send(file),
    chooseAndSend,
  };
}
