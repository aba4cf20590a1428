import { defineConfig } from "vite";
import { plainBuiltins } from "../../scripts/package/builtins.ts";
import { listSources } from "../../scripts/package/sources.ts";
import manifest from "./package.json" with { type: "json" };

export default defineConfig({
  plugins: [plainBuiltins(), listSources()],
  // `dependencies` are the packages that bring binaries. All else is bundled, which starts far faster.
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  // jsonc-parser's `main` is a UMD file whose inner requires a bundler cannot follow.
  environments: { ssr: { resolve: { mainFields: ["module", "main"] } } },
  build: {
    ssr: "src/bin.ts",
    target: "node24",
    rolldownOptions: {
      output: { entryFileNames: "patchbay.mjs", chunkFileNames: "[name]-[hash].mjs" },
    },
  },
});
