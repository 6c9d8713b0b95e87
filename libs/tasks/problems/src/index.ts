export { wholeClause } from './clause';
export { ProblemModel, type Problem } from './problem-model';
export { PROBLEM_TYPES, type ProblemType } from './problem-types';
