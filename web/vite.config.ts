import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { catalog } from "./scripts/catalog.ts";

const offline = VitePWA({
  strategies: "injectManifest",
  srcDir: "sw",
  filename: "sw.ts",
  injectRegister: false,
  injectManifest: {
    globPatterns: ["**/*.{js,css,html,wasm,svg,woff2}"],
    maximumFileSizeToCacheInBytes: 2 ** 25,
  },
  manifest: {
    name: "Gemfall",
    short_name: "Gemfall",
    description: "Match-3 levels and puzzles with no adverts and no account. Plays offline.",
    categories: ["games"],
    theme_color: "#130d29",
    background_color: "#130d29",
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
});

/** What is fetched together goes in one file, since each file is compressed alone. */
const codeSplitting = {
  includeDependenciesRecursively: false,
  groups: [
    { name: "start", tags: ["$initial" as const] },
    { name: "lands", test: /web.src.scenery.(land|shapes|nature|masonry|fixtures)\.ts/ },
    {
      name: "play",
      test: /web.src.(board.|play.(?!synthesiser)|screens.(game|level|link)|art.sparks|app.share|engine.(search|links))/,
    },
  ],
};

export default defineConfig({
  // Relative addresses let the page run from any folder of any static host.
  base: "./",
  plugins: [catalog, offline],
  build: {
    target: "es2022",
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting } },
  },
  worker: { format: "es" },
  server: { host: "127.0.0.1", fs: { allow: [".."] } },
  preview: { host: "127.0.0.1" },
});
