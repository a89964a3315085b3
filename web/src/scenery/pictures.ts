import type { Painter } from "../art/pen";
import { rasterise } from "../art/pieces";
import { h } from "../ui";

const addresses = new Map<Painter, Map<number, string>>();

/** An image is painted once with all around it, where a canvas would be blended into every frame. */
export function imageOf(paint: Painter, pixels: number, className: string, style: string): HTMLElement {
  const sizes = addresses.get(paint) ?? new Map<number, string>();
  const src = sizes.get(pixels) ?? rasterise(pixels, paint).toDataURL();
  addresses.set(paint, sizes.set(pixels, src));
  return h("img", { class: className, src, alt: "", style });
}
