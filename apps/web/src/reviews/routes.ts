import type { Reply } from '../routes';

export const SETS = '/v1/review-sets';
export const SET = '/v1/review-sets/:set';

export type ReviewSet = Reply<`GET ${typeof SET}`>;
export type Import = ReviewSet['imports'][number];

export const isUnderWay = ({ status }: Import): boolean => status === 'waiting' || status === 'running';
