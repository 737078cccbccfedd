import { AdminError, type Route } from './call.ts';
import { executionRoutes } from './executions.ts';
import { fileRoutes } from './files.ts';
import { jobRoutes } from './jobs.ts';

const home: Route = {
  method: 'GET',
  pattern: '/home',
  description: 'List the routes',
  page: () => '/',
  async handle({ base }) {
    const resources = adminRoutes.map(({ pattern, method, description }) => {
      const uri = base + pattern + (/\{path\}$|\.rss$/.test(pattern) ? '' : '.json');
      return [pattern, { uri, method, description }] as const;
    });
    const description = "Batchyard, through Spring Batch Admin's JSON API";
    return { feed: { link: `${base}/home.json`, description, resources: new Map(resources) } };
  },
};

const configuration: Route = {
  method: 'POST',
  pattern: '/job-configuration',
  description: 'Refused: jobs are files in the jobs folder',
  handle: () => {
    const message = "Uploading a job's XML would run whatever code it names. Put a job file into the jobs folder.";
    return Promise.reject(new AdminError('job.configuration.unsupported', message));
  },
};

/** The first that matches is taken, so `/jobs/executions` comes before `/jobs/{job}`. */
export const adminRoutes: Route[] = [...executionRoutes, ...jobRoutes, ...fileRoutes, home, configuration];
