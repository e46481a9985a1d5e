import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { apiPrefix, type Call, isStaffCall, workOf } from '../../../contract/call.ts';
import { Problem } from '../../../contract/problems.ts';
import { can } from '../../../domain/access/abilities.ts';
import type { Actor } from '../../../domain/access/tenants.ts';
import { type Context, createContext, type ExamContext, type StaffContext, withActor } from '../context.ts';
import { tenantCaller, unavailable } from '../fair-queue.ts';
import type { Services } from '../services.ts';
import { threadsUntil } from '../threads.ts';
import { hashToken } from '../tokens.ts';
import { Credentials } from './credentials.ts';
import { type Download, sendDownload } from './download.ts';
import { checkParams, parseInput } from './input.ts';
import { addressCaller, examineeCaller, whileOpen } from './request-queues.ts';
import type { Route, RouteInput } from './route.ts';
import { receiveForm, type Upload } from './upload.ts';

/** This many saves take some seconds to write. Further ones are better retried by the browser than kept in memory. */
const maxWaitingSaves = 5000;

/** Refuses a call before any of its work is done, so that repeating it is safe. */
function refuseIfOverloaded({ db, settings }: Services, call: Call): void {
  const { longestWaitMs, waitingSaveCount } = db.load();
  const isOverloaded = call.hasPriority
    ? waitingSaveCount >= maxWaitingSaves
    : longestWaitMs > settings.overloadWaitMs;
  if (isOverloaded) throw unavailable();
}

export interface Hooks {
  authenticate(services: Services, token: string): Promise<Actor | undefined>;
}

async function admit(context: Context, call: Call, credentials: Credentials, hooks: Hooks): Promise<Context> {
  if (call.access === 'anyone') return context;

  const token = credentials.token(call.access === 'examinee' ? credentials.examRealm : 'staff');
  if (!token) throw new Problem('not_signed_in');
  if (call.access === 'examinee') {
    const examContext: ExamContext = { ...context, tokenHash: hashToken(token) };
    return examContext;
  }

  const actor = await hooks.authenticate(context, token);
  if (!actor) throw new Problem('not_signed_in');
  if (!can(actor, call.access)) throw new Problem('forbidden');
  return withActor(context, actor, hashToken(token));
}

function present(reply: FastifyReply, call: Call, output: unknown): FastifyReply {
  reply.header('cache-control', 'no-store');
  if (!call.output) return reply.status(204).send();
  if (call.output === 'file') return sendDownload(reply, output as Download);
  return reply.status(call.status ?? 200).send(call.output.parse(output));
}

type CallRequest = FastifyRequest<{ Params: Record<string, string> }>;

function checkInput(call: Call, request: CallRequest): Omit<RouteInput, 'file' | 'credentials'> {
  const { params, query, body } = request;
  checkParams(params);
  return { params, query: parseInput(call.query, query), body: parseInput(call.body, body) };
}

/** Admits the caller, checks the input, and acts when it is the caller's turn. */
async function act(
  { call, handle }: Route,
  anonymous: Context,
  hooks: Hooks,
  request: CallRequest,
  reply: FastifyReply,
): Promise<unknown> {
  const credentials = new Credentials(request, reply, anonymous.settings.baseUrl);
  const admitted = (): Promise<Context> => admit(anonymous, call, credentials, hooks);
  if (call.hasPriority) {
    return handle(await admitted(), { ...checkInput(call, request), file: undefined, credentials }, reply);
  }

  const { queues } = request.server;
  const signal = whileOpen(reply);
  const source = addressCaller(request.ip);
  const isStaff = isStaffCall(call);
  const context = await (isStaff
    ? queues.staffToken.run(addressCaller(request.ip, credentials.token('staff')), admitted, signal)
    : admitted());
  const input = checkInput(call, request);

  const caller = isStaff ? tenantCaller((context as StaffContext).actor) : examineeCaller(request.ip);
  const threads = threadsUntil(context.threads, signal);
  const actOn = (file?: Upload): Promise<unknown> =>
    handle({ ...context, threads }, { ...input, file, credentials }, reply);

  const work = workOf(call);
  const givesFile = call.output === 'file';
  if (!isStaff && work === 'light')
    return queues[givesFile ? 'publicFile' : 'source'].run(source, actOn, signal);
  // Examinees' downloads count by address: the token is unchecked so far, so a stranger could fill shared places.
  if (givesFile) await queues.download.hold(isStaff ? caller : source, signal);
  if (!call.upload) return queues[work].run(caller, actOn, signal);

  await queues.upload.hold(caller, signal);
  const { upload } = await receiveForm(request, call.upload, 'file', signal);
  return queues[work].run(caller, async () => actOn(await upload.read()), signal);
}

/** Every call takes the same way: admit the caller, check the input, wait for its turn, act, present. */
export function serveCalls(server: FastifyInstance, routes: Route[], services: Services, hooks: Hooks): void {
  for (const route of routes) {
    const { call } = route;
    server.route({
      method: call.method,
      url: apiPrefix + call.path,
      // A HEAD would do a download's work, and log it, with nobody seeing anything.
      exposeHeadRoute: false,
      config: { isQuiet: call.hasPriority },
      async handler(request: CallRequest, reply) {
        refuseIfOverloaded(services, call);
        const anonymous = createContext(services, { event: call.audit, address: request.ip });
        return present(reply, call, await act(route, anonymous, hooks, request, reply));
      },
    });
  }
}
