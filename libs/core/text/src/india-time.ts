/** India keeps one offset all year, so its dates and times need only arithmetic. */
export const INDIA_OFFSET_MS = 330 * 60_000;
