import { resolve } from "node:path";
import { type EngineName, sourceLabels } from "@patchbay/contract";
import { scanServers } from "@patchbay/host";
import { definedVariables } from "@patchbay/system";
import { columns } from "./server-text.ts";
import { inert, print, printJson, progress } from "./terminal.ts";

/** A file that cannot be loaded is one of the findings, so it does not fail the command. */
export async function scan(options: {
  engine: EngineName;
  workspace?: string;
  json?: boolean;
}): Promise<void> {
  const workspace = resolve(options.workspace ?? ".");
  const { servers, problems, skipped } = await scanServers(
    definedVariables(process.env),
    options.engine,
    workspace,
  );
  if (options.json) {
    printJson({ servers, problems: [...new Set(problems.map(({ file }) => file))] });
  } else {
    const rows = servers.map(({ name, source, scope, state, target }) => [
      name,
      sourceLabels[source],
      scope,
      state,
      target,
    ]);
    print(inert(columns(rows)) || "No MCP servers were found.");
  }
  for (const { file, message } of [...problems, ...skipped]) progress(`${file}: ${message}`);
}
