export const roundedTwice = `  const lines = items.map((item) => roundCents(item.price * item.quantity));
  return roundCents(sum(lines) * (1 + tax));`;

export const roundedOnce = `  const subtotal = sum(items.map((item) => item.price * item.quantity));
  return roundCents(subtotal * (1 + tax));`;

/** A small project with one failing test. */
export const sampleRepository: Record<string, string> = {
  "AGENTS.md": "Run the tests with `node --test`.\n",
  ".agents/skills/money/SKILL.md": `---
name: money
description: How this shop works out amounts of money
---
Round once, after tax.
`,
  "package.json": '{ "name": "storefront", "type": "module" }\n',
  "src/total.js": `const roundCents = (amount) => Math.round(amount * 100) / 100;
const sum = (amounts) => amounts.reduce((a, b) => a + b, 0);

export function total(items, tax) {
${roundedTwice}
}
`,
  "src/total.test.js": `import assert from "node:assert/strict";
import test from "node:test";
import { total } from "./total.js";

test("rounds the total once", () => {
  const items = Array.from({ length: 3 }, () => ({ price: 0.333, quantity: 1 }));
  assert.equal(total(items, 0), 1);
});
`,
};
