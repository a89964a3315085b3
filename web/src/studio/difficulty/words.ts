import type { BotKind } from "../../engine";

export const BOT_NAMES: Record<BotKind, string> = {
  random: "Random",
  casual: "Casual",
  greedy: "Greedy",
  expert: "Expert",
};

export function percent(share: number, decimals = 1): string {
  return `${(share * 100).toFixed(decimals)}%`;
}

/** A win rate as the command line prints it, which never rounds to all or none. */
export function winRate(share: number): string {
  if (share === 0 || share === 1) return percent(share, 0);
  return share < 0.0005 ? "<0.1%" : share >= 0.9995 ? ">99.9%" : percent(share);
}

/** An interval as the command line prints it: rounded outwards, so that it claims no more than is known. */
export function interval([low, high]: readonly [number, number]): string {
  const end = (permille: number) => (permille / 10).toFixed(permille % 1000 ? 1 : 0);
  return `${end(Math.floor(low * 1000))}–${end(Math.ceil(high * 1000))}%`;
}
