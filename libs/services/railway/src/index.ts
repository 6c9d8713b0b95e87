export { addDays, DAY_MINUTES, localDate, localTime, timeOn, wholeDays } from './clock';
export { httpRailway, railwayOpenApi } from './http-railway';
export type { DistanceUnit } from './import/distances';
export { importFile } from './import/import-file';
export { CLASSES, QUOTAS, standingFor } from './model';
export type { Booking, Dish, Leg, Offer, Portion, Ride } from './model';
export type { Station, Train, TrainName, TravelClass, Traveller } from './model';
export { OPERATIONS, Refusal, type Input, type Output, type Railway, type Reason } from './railway';
export { openSandbox, type Sandbox } from './sandbox/sandbox';
