export { askedJob } from './asked-job';
export { jobSchema, type Job } from './job';
export { Jobs, type JobSettings } from './jobs';
export { runJobs, type Handler, type Work } from './runner';
