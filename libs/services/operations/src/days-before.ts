const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

export const daysBefore = (moment: Date, days: number): Date => new Date(moment.getTime() - days * DAY_MILLISECONDS);
