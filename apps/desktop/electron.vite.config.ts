import { defineConfig } from "electron-vite";
import { listSources } from "../../scripts/package/sources.ts";

// The renderer is apps/web, built on its own. Only `dependencies`, which bring binaries, stay unbundled.
export default defineConfig({
  main: {
    plugins: [listSources()],
    // jsonc-parser's `main` is a UMD file whose inner requires a bundler cannot follow.
    environments: { ssr: { resolve: { mainFields: ["module", "main"] } } },
    build: { outDir: "dist/main", rolldownOptions: { input: { index: "src/main.ts", host: "src/host.ts" } } },
  },
  preload: {
    plugins: [listSources()],
    // A sandboxed preload must be CommonJS.
    build: {
      outDir: "dist/preload",
      rolldownOptions: { input: { index: "src/preload.ts" }, output: { format: "cjs" } },
    },
  },
});
