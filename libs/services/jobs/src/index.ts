export { askedJob } from './asked-job';
export { Jobs, type Job, type JobSettings } from './jobs';
export { runJobs, type Handler, type Work } from './runner';
