import { createHash, timingSafeEqual } from 'node:crypto';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono, type MiddlewareHandler } from 'hono';
import { isLanguage } from '../../i18n/language.ts';
import { summaryOf } from '../plan/course.ts';
import { readPlan } from '../plan/read-plan.ts';
import type { Plan } from '../plan/types.ts';
import { RoomError } from '../protocol/errors.ts';
import { ROOM_LIMITS } from '../protocol/limits.ts';
import { EXPORT_FILES } from '../protocol/results.ts';
import type { Overview } from '../protocol/views.ts';
import { judgeOf } from './judge.ts';
import { ORDER, readBody, readJson } from './requests.ts';
import { resultsOf } from './results.ts';
import { afterOrder } from './rules.ts';
import { credentialOf, type Env, type Services } from './services.ts';
import { answersSheet, questionsSheet } from './sheets.ts';

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Runs each question now, so that one that can't be graded is refused before the class and not during it. */
function soundPlan(json: unknown): Plan {
  try {
    const plan = readPlan(json);
    for (const step of plan.steps) if (step.type === 'question') judgeOf(step);
    return plan;
  } catch (error) {
    throw new RoomError('bad-request', `This plan can't be presented: ${(error as Error).message}`);
  }
}

/** Under `/api`. Each checks the secret before it reads a body or looks for a room. */
export function instructorRoutes(services: Services): Hono<Env> {
  const { store, offered } = services;
  const guard: MiddlewareHandler<Env> = (call, next) => {
    if (timingSafeEqual(digest(credentialOf(call)), digest(services.secret))) return next();
    throw new RoomError('bad-secret', "This needs the instructor's secret.");
  };

  return new Hono<Env>()
    .get('/overview', guard, (call) => {
      const overview: Overview = {
        addresses: services.addresses(),
        rooms: store.summaries(),
        plans: offered.plans.map(summaryOf),
        faultyPlans: [...offered.faulty],
        plansRevision: offered.revision,
        checks: services.checks,
      };
      return call.json(overview);
    })
    .get('/plans/:name', guard, (call) => {
      const plan = offered.plans.find(({ name }) => name === call.req.param('name'));
      if (!plan) throw new RoomError('bad-request', 'The server was given no plan of this name.');
      return call.body(JSON.stringify(plan), 200, { 'content-type': 'application/json' });
    })
    .post('/rooms', guard, async (call) => {
      const plan = soundPlan(await readJson(call.env.incoming, ROOM_LIMITS.planBytes));
      return call.json({ code: await store.commit(() => store.create(plan, Date.now())) }, 201);
    })
    .get('/rooms/:code/plan', guard, (call) => Response.json(store.get(call.req.param('code')).plan))
    .get('/rooms/:code/desk', guard, (call) => {
      const room = store.get(call.req.param('code'));
      return Response.json({ desk: services.audience(room.code).desk(room) });
    })
    .get('/rooms/:code/desk/stream', guard, (call) => {
      const room = store.get(call.req.param('code'));
      services.openDeskStream(room, call);
      return RESPONSE_ALREADY_SENT;
    })
    .post('/rooms/:code/commands', guard, async (call) => {
      const code = call.req.param('code');
      const { desk, ...order } = await readBody(call.env.incoming, ORDER);
      const arrivedAtMs = Date.now();
      const room = await store.commit(() => {
        const found = store.get(code);
        store.saveRoom(found, afterOrder(found, order, arrivedAtMs), desk === undefined ? found.desk : desk);
        return found;
      });
      services.audience(code).stateChanged();
      return Response.json(services.audience(code).desk(room));
    })
    .get('/rooms/:code/export/:file', guard, (call) => {
      const room = store.get(call.req.param('code'));
      const file = EXPORT_FILES.find((name) => name === call.req.param('file'));
      const lang = call.req.query('lang') ?? 'ko';
      if (!file) throw new RoomError('bad-request', `The exports are ${EXPORT_FILES.join(', ')}.`);
      if (!isLanguage(lang)) throw new RoomError('bad-request', '"lang" is ko or ru.');
      const results = resultsOf(room);
      const sheet = { 'results.json': undefined, 'answers.csv': answersSheet, 'questions.csv': questionsSheet }[file];
      return call.body(sheet?.(room.plan, results, lang) ?? `${JSON.stringify(results, null, 2)}\n`, 200, {
        'content-type': `${sheet ? 'text/csv' : 'application/json'}; charset=utf-8`,
        'content-disposition': `attachment; filename="${room.code}-${file}"`,
      });
    })
    .delete('/rooms/:code', guard, async (call) => {
      const code = call.req.param('code');
      await store.erase(code).finally(() => store.find(code) || services.dismiss(code));
      return call.json({});
    });
}
