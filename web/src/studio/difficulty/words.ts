import type { BotKind } from "../../engine";

export const BOT_NAMES: Record<BotKind, string> = { random: "Random", greedy: "Greedy", expert: "Expert" };

export function percent(share: number, decimals = 1): string {
  return `${(share * 100).toFixed(decimals)}%`;
}
