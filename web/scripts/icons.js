// Draws the PNG icons in public/ from icon.svg. Needs Chromium: name it in $CHROMIUM.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

const inPublic = (name) => fileURLToPath(new URL(`../public/${name}`, import.meta.url));
const rounded = readFileSync(inPublic("icon.svg"), "utf8");
// A launcher cuts its own shape out of these, so the velvet reaches the edge and the gem keeps clear of it.
const square = rounded
  .replace('viewBox="0 0 100 100"', 'viewBox="-10 -10 120 120"')
  .replace('width="100" height="100" rx="22"', 'x="-10" y="-10" width="120" height="120"');
const ICONS = [
  ["icon-192.png", 192, rounded],
  ["icon-512.png", 512, rounded],
  ["icon-maskable.png", 512, square],
  ["apple-touch-icon.png", 180, square],
];

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const [name, size, drawing] of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; display: grid">${drawing}</body>`);
  await page.screenshot({ path: inPublic(name), omitBackground: true });
}
await browser.close();
