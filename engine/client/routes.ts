export const API_ROOT = '/api/v1';

/** The method and path of each endpoint, under its operation id. The client and the server both read it. */
export const routes = {
  overview: ['GET', '/overview'],
  workers: ['GET', '/workers'],
  totals: ['GET', '/totals'],
  jobs: ['GET', '/jobs'],
  job: ['GET', '/jobs/{name}'],
  jobHistory: ['GET', '/jobs/{name}/history'],
  instances: ['GET', '/jobs/{name}/instances'],
  launch: ['POST', '/jobs/{name}/executions'],
  planLaunch: ['POST', '/jobs/{name}/launch-plan'],
  preview: ['POST', '/jobs/{name}/preview'],

  executions: ['GET', '/executions'],
  stopAll: ['POST', '/executions/stop-all'],
  bulk: ['POST', '/executions/bulk'],
  execution: ['GET', '/executions/{id}'],
  waitForEnd: ['GET', '/executions/{id}/end'],
  stop: ['POST', '/executions/{id}/stop'],
  planRestart: ['GET', '/executions/{id}/restart-plan'],
  restart: ['POST', '/executions/{id}/restart'],
  startOver: ['POST', '/executions/{id}/start-over'],
  abandon: ['POST', '/executions/{id}/abandon'],
  setNote: ['PUT', '/executions/{id}/note'],
  logs: ['GET', '/executions/{id}/logs'],
  step: ['GET', '/executions/{id}/steps/{stepId}'],
  partitions: ['GET', '/executions/{id}/steps/{stepId}/partitions'],
  downloadWritten: ['GET', '/executions/{id}/steps/{stepId}/files/{index}'],

  sources: ['GET', '/sources'],
  source: ['GET', '/sources/{name}'],
  markFailed: ['POST', '/executions/{id}/mark-failed'],

  skipGroups: ['GET', '/executions/{id}/skip-groups'],
  skipped: ['GET', '/executions/{id}/skipped'],
  downloadSkipped: ['GET', '/executions/{id}/skipped.csv'],
  correctSkipped: ['PUT', '/executions/{id}/skipped/{skippedId}'],
  replay: ['POST', '/executions/{id}/replay'],

  schedules: ['GET', '/schedules'],
  addSchedule: ['POST', '/jobs/{name}/schedules'],
  planSchedule: ['POST', '/jobs/{name}/schedule-plan'],
  schedule: ['GET', '/jobs/{name}/schedules/{scheduleId}'],
  changeSchedule: ['PUT', '/jobs/{name}/schedules/{scheduleId}'],
  removeSchedule: ['DELETE', '/jobs/{name}/schedules/{scheduleId}'],
  pauseSchedule: ['POST', '/jobs/{name}/schedules/{scheduleId}/pause'],
  resumeSchedule: ['POST', '/jobs/{name}/schedules/{scheduleId}/resume'],
  cancelFirings: ['POST', '/jobs/{name}/schedules/{scheduleId}/cancel'],
  firings: ['GET', '/jobs/{name}/schedules/{scheduleId}/firings'],
  fireSchedule: ['POST', '/jobs/{name}/schedules/{scheduleId}/firings'],
  retryFiring: ['POST', '/jobs/{name}/schedules/{scheduleId}/firings/{firingId}/retry'],
  backfill: ['POST', '/jobs/{name}/backfills'],
  planBackfill: ['POST', '/jobs/{name}/backfill-plan'],

  alerts: ['GET', '/alerts'],
  receivers: ['GET', '/alert-receivers'],
  testReceiver: ['POST', '/alert-receivers/{name}/test'],
  retention: ['GET', '/retention'],
  prune: ['POST', '/retention/prune'],
  metrics: ['GET', '/metrics'],

  connections: ['GET', '/connections'],
  tables: ['GET', '/connections/{name}/tables'],

  uploads: ['GET', '/uploads'],
  saveUpload: ['POST', '/uploads'],
  upload: ['GET', '/uploads/{name}'],
  downloadUpload: ['GET', '/uploads/{name}/content'],
  deleteUpload: ['DELETE', '/uploads/{name}'],

  signInOptions: ['GET', '/sign-in'],
  signIn: ['POST', '/sign-in'],
  setUp: ['POST', '/sign-in/setup'],
  beginOidc: ['GET', '/sign-in/oidc'],
  finishOidc: ['GET', '/sign-in/callback/oidc'],
  signOut: ['POST', '/sign-out'],
  me: ['GET', '/me'],
  changePassword: ['PUT', '/me/password'],

  users: ['GET', '/users'],
  addUser: ['POST', '/users'],
  changeUser: ['PUT', '/users/{key}/role'],
  resetPassword: ['PUT', '/users/{key}/password'],
  removeUser: ['DELETE', '/users/{key}'],
  tokens: ['GET', '/tokens'],
  createToken: ['POST', '/tokens'],
  revokeToken: ['DELETE', '/tokens/{key}'],
  audit: ['GET', '/audit'],

  server: ['GET', '/server'],
  openapi: ['GET', '/openapi.json'],
  health: ['GET', '/health'],
  ready: ['GET', '/ready'],
} as const;

export type Operation = keyof typeof routes;

const OF_A_SOURCE =
  /^\/(overview$|executions|jobs(\/\{name\}(\/(history|instances|executions|launch-plan|preview))?)?$)/;

/** Whether `?source=NAME` turns it to a Spring Batch source. */
export function takesSource(operation: Operation): boolean {
  return OF_A_SOURCE.test(routes[operation][1]);
}

type NamesIn<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | NamesIn<Rest> : never;

/** The values that an operation's path holds. */
export type PathValues<Op extends Operation> = {
  [Name in NamesIn<(typeof routes)[Op][1]>]: Name extends 'name' | 'key' ? string : number;
};
