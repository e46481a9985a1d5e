import { accountProblems } from './problems/accounts.ts';
import { analysisProblems } from './problems/analysis.ts';
import { assistanceProblems } from './problems/assistance.ts';
import { batchProblems } from './problems/batches.ts';
import { companyProblems } from './problems/companies.ts';
import { fieldProblems } from './problems/customer-fields.ts';
import type { FieldError } from './problems/define.ts';
import { examineeProblems } from './problems/examinees.ts';
import { fileProblems } from './problems/files.ts';
import { generalProblems } from './problems/general.ts';
import { instrumentProblems } from './problems/instruments.ts';
import { integrationProblems } from './problems/integration.ts';
import { interviewProblems } from './problems/interviews.ts';
import { invoiceProblems } from './problems/invoices.ts';
import { quotaProblems } from './problems/quotas.ts';
import { reportProblems } from './problems/reports.ts';
import { rosterProblems } from './problems/rosters.ts';
import { screeningProblems } from './problems/screening.ts';
import { sittingProblems } from './problems/sittings.ts';
import { testProblems } from './problems/tests.ts';

/** Every way a call can fail. Codes are stable; a detail gives the cause and the remedy. */
const problems = {
  ...accountProblems,
  ...analysisProblems,
  ...assistanceProblems,
  ...batchProblems,
  ...companyProblems,
  ...examineeProblems,
  ...fieldProblems,
  ...fileProblems,
  ...generalProblems,
  ...instrumentProblems,
  ...integrationProblems,
  ...interviewProblems,
  ...invoiceProblems,
  ...quotaProblems,
  ...reportProblems,
  ...rosterProblems,
  ...screeningProblems,
  ...sittingProblems,
  ...testProblems,
};

export type ProblemCode = keyof typeof problems;
export type ProblemParams<Code extends ProblemCode> = Parameters<(typeof problems)[Code]['detail']>[0];

/** An RFC 9457 document. The parameters stand beside `code`, so that a client can word its own message. */
export type ProblemBody<Code extends ProblemCode = ProblemCode> = {
  [C in Code]: {
    status: number;
    code: C;
    detail: string;
    errors?: FieldError[];
  } & (ProblemParams<C> extends object ? ProblemParams<C> : unknown);
}[Code];

/** A failure that the caller is told about. Anything else that is thrown is an `internal_error`. */
export class Problem<Code extends ProblemCode = ProblemCode> extends Error {
  readonly body: ProblemBody;

  constructor(code: Code, ...[params]: ProblemParams<Code> extends object ? [ProblemParams<Code>] : []) {
    const { status, detail } = problems[code] as { status: number; detail: (params: unknown) => string };
    super(detail(params));
    this.body = { ...params, status, code, detail: this.message } as ProblemBody;
  }
}

/** Makes the problem for a fault in one field that only the server can see. */
export function invalidField(field: string, message: string): Problem {
  return new Problem('invalid_input', { errors: [{ field, message }] });
}
