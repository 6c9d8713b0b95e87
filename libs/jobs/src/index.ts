export { Jobs, OPERATOR, type Job, type JobSettings } from './jobs';
export { runJobs, type Handler, type Work } from './runner';
