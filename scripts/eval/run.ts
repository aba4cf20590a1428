// `npm run eval`, once the command line is built. See docs/eval.md.
import { messageOf } from "@patchbay/contract";
import { definedVariables } from "@patchbay/system";
import { attempt, type Evaluation } from "./attempt.ts";
import { borrow } from "./borrow.ts";
import { startHost } from "./host.ts";
import { type Options, parseOptions } from "./options.ts";
import { oneLine, type Report, type Result, table, totalOf } from "./report.ts";

const storedKeys = "Keys are read from variables only. A key or a sign-in stored by an app is not used.";

const vendorKeys = new Map([
  ["anthropic", "ANTHROPIC_API_KEY"],
  ["openai", "OPENAI_API_KEY"],
  ["google", "GEMINI_API_KEY"],
]);

const whyNoProvider = (id: string, settings: string) =>
  vendorKeys.has(id)
    ? `Set ${vendorKeys.get(id)}. ${storedKeys}`
    : `There is no provider "${id}". Add it to ${settings}, or give a server's address with --base-url.`;

async function* evaluate(options: Options, signal: AbortSignal): AsyncGenerator<Result> {
  const { model, engine } = options;
  const borrowed = await borrow(options, definedVariables(process.env));
  await using host = await startHost(borrowed, signal);
  const { noSandbox, problems, providers } = await host.api.settings.get();
  for (const { message } of problems) console.error(oneLine(`${borrowed.paths.settings}: ${message}`));

  if (noSandbox && !options.allowUnsandboxed) {
    throw new Error(
      `${noSandbox} The model's commands and code would run unattended, and could do whatever you can. ` +
        "To accept that, as in a container, add --allow-unsandboxed.",
    );
  }
  if (noSandbox) console.error("The model's commands run without a sandbox.");
  const [id = ""] = model.split("/");
  const provider = providers.find((each) => each.id === id);
  if (engine === "builtin" && !provider) throw new Error(whyNoProvider(id, borrowed.paths.settings));
  if ((provider?.key ?? "none") === "none" && !options.baseUrl) console.error(storedKeys);

  const permission = noSandbox ? "full" : "edits";
  let hasReplied = false;
  for (const [index, task] of options.tasks.entries()) {
    process.stderr.write(`${index + 1}/${options.tasks.length} ${task.name}: `);
    const run: Evaluation = { host, borrowed, sandbox: !noSandbox, options, permission, hasReplied, signal };
    const result = await attempt(run, task).catch((error: unknown) => {
      console.error("not finished");
      throw error;
    });
    console.error(result.passed ? "pass" : "fail");
    hasReplied ||= Boolean(result.steps);
    yield result;
  }
}

const options = await parseOptions();
const interruption = new AbortController();
for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => interruption.abort());

const report: Report = { model: options.model, engine: options.engine, tasks: [], total: null, error: null };
try {
  for await (const result of evaluate(options, interruption.signal)) report.tasks.push(result);
  report.total = totalOf(report.tasks);
} catch (error) {
  report.error = interruption.signal.aborted ? "The run was interrupted." : messageOf(error);
}

if (options.json) console.log(JSON.stringify(report, null, 2));
else if (report.tasks.length > 0) console.log(table(report));
if (report.error !== null) {
  console.error(`No score. ${oneLine(report.error)}`);
  process.exitCode = 1;
}
