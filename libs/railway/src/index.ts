export { addDays, DAY_MINUTES, localDate, localTime, timeOn, wholeDays } from './clock';
export { httpRailway, railwayOpenApi, type HttpRailwaySettings } from './http-railway';
export { importFile } from './import/import-file';
export { CLASSES, QUOTAS, standingFor } from './model';
export type { Booking, Complaint, Dish, Leg, Offer, Place, Portion, Position, Quota, Ride } from './model';
export type { Standing, Station, Train, TrainName, TravelClass, Traveller } from './model';
export { OPERATIONS, REASONS, Refusal, type Input, type Output, type Railway, type Reason } from './railway';
export { openSandbox, type Sandbox, type SandboxSettings } from './sandbox/sandbox';
