// Runs one file in measures/ inside the namespaces that isolate.ts makes, and prints its figures as JSON.
import { networkInterfaces } from "node:os";
import type { Figure } from "../figure.ts";
import type { Options } from "./rounds.ts";

// A measure ends every process that it can see.
if (process.ppid !== 1 || Object.keys(networkInterfaces()).join() !== "lo" || process.pid > 10)
  throw new Error("This is not isolated. Run it with `npm run bench`.");

const [name, options = ""] = process.argv.slice(2);
const { measure }: { measure(options: Options): Promise<Figure[]> } = await import(`./measures/${name}.ts`);
process.stdout.write(JSON.stringify(await measure(JSON.parse(options))), () => process.exit());
