import type { Plugin } from "vite";

/**
 * Lets the bundler drop the contract's schemas that the page does not use. It cannot tell by itself that building one
 * has no other effect, and every launch would build them all.
 */
export function dropUnusedSchemas(): Plugin {
  return {
    name: "drop-unused-schemas",
    apply: "build",
    enforce: "post",
    transform: {
      filter: { id: /packages[\\/]contract[\\/]src[\\/]/ },
      handler(code) {
        const values = this.parse(code).body.flatMap((statement) => {
          const declaration = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
          if (declaration?.type !== "VariableDeclaration") return [];
          return declaration.declarations.flatMap(({ init }) =>
            init?.type === "CallExpression" || init?.type === "ObjectExpression" ? init : [],
          );
        });
        return values.reduceRight(
          (text, { start, end }) =>
            `${text.slice(0, start)}/* @__PURE__ */ (() => (${text.slice(start, end)}))()${text.slice(end)}`,
          code,
        );
      },
    },
  };
}
