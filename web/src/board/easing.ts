export function mix(from: number, to: number, share: number): number {
  return share === 1 ? to : from + (to - from) * share;
}

export function easeInOut(share: number): number {
  return share * share * (3 - 2 * share);
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

/** Passes 1, then comes back to it. */
export function overshoot(share: number): number {
  return 1 + 4 * (share - 1) ** 3 + 3 * (share - 1) ** 2;
}

/** From 0 up to 1 and down again. */
export function hump(share: number): number {
  return 4 * share * (1 - share);
}
