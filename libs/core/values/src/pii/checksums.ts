/** The check that payment cards carry. */
export function passesLuhn(digits: string): boolean {
  let sum = 0;
  for (let place = 0; place < digits.length; place++) {
    const value = Number(digits[digits.length - 1 - place]) * (1 + (place % 2));
    sum += value > 9 ? value - 9 : value;
  }
  return sum % 10 === 0;
}

const PERMUTATION = [1, 5, 7, 6, 2, 8, 3, 0, 9, 4];

/** The product in the symmetry group of a pentagon: 0 to 4 are rotations, and 5 to 9 reflections. */
function multiply(left: number, right: number): number {
  const turn = (left + (left < 5 ? right : 10 - right)) % 5;
  return left < 5 === right < 5 ? turn : turn + 5;
}

/** The check that Aadhaar numbers carry. */
export function passesVerhoeff(digits: string): boolean {
  let check = 0;
  for (let place = 0; place < digits.length; place++) {
    let digit = Number(digits[digits.length - 1 - place]);
    for (let step = 0; step < place % 8; step++) digit = PERMUTATION[digit]!;
    check = multiply(check, digit);
  }
  return check === 0;
}
