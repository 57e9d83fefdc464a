export { createWorkerAdvisor, type WorkerAdvisor } from './advisor.ts';
