/** The colours of materials. */

/** A colour in the light, as it is, in the shade, and for its outline. */
export type Tones = readonly [light: string, body: string, dark: string, edge: string];

export const GOLD: Tones = ["#fff6c8", "#ffce45", "#d9861a", "#5a2f04"];
export const IRON: Tones = ["#ffffff", "#c3cbe4", "#737da6", "#1f1c3a"];
export const RED: Tones = ["#ffab9c", "#ff3b47", "#bd0b31", "#4d0419"];
export const WOOD: Tones = ["#f7c985", "#d18e45", "#93541f", "#3a1b08"];
export const CREAM: Tones = ["#ffffff", "#fff3dd", "#e2bd92", "#6b4426"];

export function tonesOf(hue: number, chroma = 0.19): Tones {
  const tone = (lightness: number, share: number) => `oklch(${lightness} ${chroma * share} ${hue})`;
  return [tone(0.92, 0.45), tone(0.72, 1), tone(0.52, 0.9), tone(0.26, 0.5)];
}

/** The colour at `tone`, from 0 to 1, along a ramp of six-digit hex colours. */
export function shade(ramp: readonly string[], tone: number, opacity = 1): string {
  const place = Math.min(Math.max(tone, 0), 0.999) * (ramp.length - 1);
  const step = Math.floor(place);
  const channel = (color: string | undefined, at: number) =>
    Number.parseInt(color?.slice(at, at + 2) ?? "0", 16);
  const mixed = [1, 3, 5].map((at) => {
    const low = channel(ramp[step], at);
    return Math.round(low + (channel(ramp[step + 1], at) - low) * (place - step));
  });
  return `rgb(${mixed.join(" ")} / ${opacity})`;
}
