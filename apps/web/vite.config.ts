import { lingui } from "@lingui/vite-plugin";
import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { listSources } from "../../scripts/package/sources.ts";
import { dropUnusedSchemas } from "./unused-schemas.ts";

export default defineConfig({
  plugins: [
    lingui({ macroTransform: true, failOnCompileError: true }),
    react(),
    tailwindcss(),
    dropUnusedSchemas(),
    listSources(),
  ],
  build: {
    target: "es2024",
    // The Content Security Policy allows no `data:` fonts.
    assetsInlineLimit: 0,
    // It loads from this machine.
    chunkSizeWarningLimit: 1500,
    reportCompressedSize: false,
    rolldownOptions: {
      // The diff viewer's other highlighter and its themes: 12 MB that it would load only if asked to.
      external: [/^shiki(\/|$)/, "@pierre/theming/themes", "@pierre/highlights/themes/loader"],
      output: {
        codeSplitting: {
          groups: [
            { name: "app", tags: ["$initial"] },
            // What follows the first paint is one file, and not fifty.
            {
              debugName: "rest",
              name: (id, modules) =>
                modules.getModuleInfo(id)?.dynamicImporters.some((file) => file.endsWith("/later-parts.tsx"))
                  ? "rest"
                  : null,
            },
          ],
        },
      },
    },
  },
});
