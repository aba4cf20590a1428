import { isBuiltin } from "node:module";
import type { Plugin } from "vite";

/** As the bundler writes them: a default or a namespace, named imports, both or neither. */
const importLine = /^import (?:(?:\* as )?([\w$]+),? )?(?:(\{[^}]*\}) )?(?:from )?"([^"]+)";$/gm;

/**
 * To `import` one of Node's modules, Node reads all of its exports, and so loads what it would otherwise load on
 * demand: `node:http` brings the whole of undici. This has the bundle ask for each module as `require` does.
 */
export function plainBuiltins(): Plugin {
  return {
    name: "patchbay:plain-builtins",
    // Naming the class would load undici as well, and a command that only attaches has no other use for that.
    transform: {
      filter: { id: /@orpc\//, code: "instanceof FormData" },
      handler: (code) => code.replaceAll(" instanceof FormData", '?.[Symbol.toStringTag] === "FormData"'),
    },
    renderChunk: (code) =>
      code.replace(importLine, (line, whole: string | undefined, named: string | undefined, id: string) => {
        if (!isBuiltin(id)) return line;
        const targets = [whole, named?.replaceAll(" as ", ": ")].filter(Boolean);
        return targets.map((target) => `const ${target} = process.getBuiltinModule("${id}");`).join(" ");
      }),
  };
}
