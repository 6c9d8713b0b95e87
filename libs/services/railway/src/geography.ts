export type Point = { readonly latitude: number; readonly longitude: number };

export const DEGREE_KILOMETRES = 111.2;

export function straightKilometres(from: Point, to: Point): number {
  const narrowing = Math.cos((((from.latitude + to.latitude) / 2) * Math.PI) / 180);
  return DEGREE_KILOMETRES * Math.hypot(to.latitude - from.latitude, (to.longitude - from.longitude) * narrowing);
}
