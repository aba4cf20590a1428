import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { forOldBash } from "./old-bash.ts";

// On macOS this is 3.2 itself. Elsewhere it shows that the meaning is kept.
const printed = (command) => spawnSync("/bin/bash", ["--norc", "-c", command], { encoding: "utf8" }).stdout;

test.each([
  [
    `printf %s "$(cat <<'EOF'\nIt's 1) "done" \`x\` $y \\\n\né😀\nEOF\n)"`,
    `It's 1) "done" \`x\` $y \\\n\né😀`,
  ],
  [
    `n=2; a=$(tr a-z A-Z <<-EOF\n\tit's $n\n\tEOF\n); printf %s "$a$(cat <<'B'\n isn't\nB\n)"`,
    "IT'S 2 isn't",
  ],
  [`printf %s "$(printf '<%s>' "$(cat <<'EOF'\nit's\nEOF\n)")"`, "<it's>"],
  [`a=$(cat <<'EOF' && exit 3\nit's\nEOF\n); printf %s "$a $?"`, "it's 3"],
])("a here-document in a substitution is left to eval: %j", async (command, output) => {
  const reworded = await forOldBash(command);
  expect(reworded).toContain("$(eval '");
  expect(printed(reworded)).toBe(output);
});

test.each([
  `echo '$(cat <<EOF\ntext\nEOF\n)'`,
  `cat > a.sh <<'END'\necho "$(cat <<EOF\nit's\nEOF\n)"\nEND`,
  "echo $(date) $((1 << 2)); cat <<EOF\nit's\nEOF",
  `echo "$(cat <<EOF\nnever closed`,
])("what only looks like one stays as it is: %j", async (command) => {
  expect(await forOldBash(command)).toBe(command);
});
