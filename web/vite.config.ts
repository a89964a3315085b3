import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the page run from any folder of any static host.
  base: "./",
  build: { target: "es2022", modulePreload: { polyfill: false } },
  worker: { format: "es" },
  server: { host: "127.0.0.1", fs: { allow: [".."] } },
  preview: { host: "127.0.0.1" },
});
