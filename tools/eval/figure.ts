/** One measured result; `value` is a fraction. */
export type Figure = { area: string; set: string; measure: string; value: number; rows: number };

/** `sample` asks for a fixed sample of at most that many rows of each set. */
export type EvaluationOptions = { data: string; sample?: number; models?: string };
