import { resolve } from "node:path";
import { isNotFound } from "@patchbay/client";
import {
  type Agent,
  type Api,
  builtinEngine,
  type ChatRules,
  type Effort,
  type EngineName,
  limits,
  MessageText,
  ModelRef,
  messageOf,
  type Permission,
  type TurnTerms,
} from "@patchbay/contract";
import { withHost } from "./connect.ts";
import { followTurn } from "./follow-turn.ts";
import { type GrantFile, readGrant } from "./grant-file.ts";
import { pipedInput } from "./piped-input.ts";
import { blockedIn, describeBlocked, exitCodeOf, withImageBytes } from "./run-result.ts";
import { switchesFrom } from "./switch-flags.ts";
import { canAsk, print, printJson, progress, UsageError } from "./terminal.ts";

interface RunOptions {
  workspace?: string;
  model?: string;
  engine?: EngineName;
  permission?: Permission;
  preset?: string;
  only?: string[];
  without?: string[];
  allow?: string[];
  grant?: GrantFile;
  resume?: string;
  continue?: boolean;
  pickUp?: string;
  worktree?: boolean;
  base?: string;
  effort?: Effort;
  maxSteps?: number;
  maxCost?: number;
  json?: boolean;
  stream?: boolean;
}

export async function run(
  prompt: string | undefined,
  dash: string | undefined,
  { grant: grantFile, ...given }: Omit<RunOptions, "grant"> & { grant?: string },
): Promise<void> {
  const grant = grantFile === undefined ? undefined : await readGrant(grantFile);
  // At this level nothing is changed, run or called but by a rule.
  const options = withWholeModel(grant ? { ...given, grant, permission: "ask" } : given);
  refuse(ModelRef.optional().safeParse(options.model).error);
  const piped = await pipedInput(prompt === "-" || dash === "-");
  const message = [prompt === "-" ? "" : prompt, piped.text].filter((part) => part?.trim()).join("\n\n");
  refuse(MessageText.safeParse(message).error);
  const unattended = grant !== undefined || !canAsk();
  const draft = { message, terms: { unattended, maxSteps: options.maxSteps, maxCost: options.maxCost } };
  const stream = options.stream ? (line: object) => print(JSON.stringify(line)) : undefined;

  await withHost(async ({ api, interrupted, requireHost }) => {
    interrupted.throwIfAborted();
    const earlier = options.continue ? await latestChat(api, options.workspace ?? ".") : options.resume;
    const { agent, messageId } = await (earlier !== undefined
      ? resume(api, earlier, draft, options)
      : options.pickUp !== undefined
        ? pickUp(api, options.pickUp, draft, options)
        : start(api, draft, options));
    progress(`Chat ${agent.id}`);
    if (agent.worktree) progress(`Working in ${agent.workspace}, on the branch ${agent.worktree.branch}`);
    stream?.({ type: "start", agent });

    const stop = AbortSignal.any([interrupted, piped.late ?? []].flat());
    const report = await followTurn(api, agent.id, messageId, stop, stream);
    const { outcome, reply, items } = report;
    if (outcome === "stopped" && !stop.aborted) await requireHost();
    const blocked = blockedIn(items, { unattended, only: grant?.only });
    if (stream || options.json) {
      const result = { ...(await api.agents.get({ id: agent.id })), outcome, text: reply, blocked };
      if (stream) stream({ type: "result", ...result });
      else printJson({ ...result, items: await withImageBytes(api, items) });
    } else if (reply) print(reply);
    if (items.some((item) => item.kind === "turn-end" && item.engineFailed)) await offerOthers(api, agent);
    if (agent.worktree) await reportSetUp(api, agent.id);
    for (const line of new Set(blocked.map((call) => describeBlocked(call, grantFile)))) progress(line);
    // The turn has named the line. A script must not go on for good without the rule.
    const capped = async () =>
      (await api.rules.list({ agentId: agent.id })).problems.some(({ caps }) => caps);
    process.exitCode = exitCodeOf(report, blocked) || ((await capped()) ? 1 : 0);
    if (piped.late?.aborted)
      throw new Error(
        'Piped input came after the turn had begun without it. Put "-" after the prompt to wait for it.',
      );
  });
}

function refuse(mistake: { issues: { message: string }[] } | undefined): void {
  if (mistake) throw new UsageError(mistake.issues[0]?.message);
}

/** Chats in the folder's worktrees count, as they do in the sidebar. */
async function latestChat(api: Api, given: string): Promise<string> {
  const { path } = await api.folder({ path: resolve(given) });
  const isHere = ({ workspace, worktree, archived }: Agent) =>
    !archived && [workspace, worktree?.repository].includes(path);
  let from: { cursor?: number; usedAt?: string } = {};
  do {
    const page = await api.agents.list({ ...from, order: "used", limit: limits.page });
    const latest = page.agents.find(isHere);
    if (latest) return latest.id;
    from = { cursor: page.nextCursor, usedAt: page.nextUsedAt };
  } while (from.cursor !== undefined);
  throw new UsageError(`--continue: there is no chat in ${path} yet.`);
}

/** On an external engine a model needs no prefix. */
function withWholeModel(options: RunOptions): RunOptions {
  const { engine = builtinEngine, model } = options;
  return engine === builtinEngine || !model || model.includes("/")
    ? options
    : { ...options, model: `${engine}/${model}` };
}

async function offerOthers(api: Api, { id, engine }: Agent): Promise<void> {
  const { engines } = await api.engines.list({});
  const { providers } = await api.settings.get();
  const others = engines
    .filter(({ name, state }) => state === "ready" && (name !== builtinEngine || providers.length > 0))
    .flatMap(({ name }) => (name === engine ? [] : name));
  const choice = others.length > 0 ? `--engine ${others[0]}` : "--model PROVIDER/MODEL";
  const more = others.length > 1 ? ` (or ${others.slice(1).join(", ")})` : "";
  progress(`To go on with another: patchbay run "Go on." --resume ${id} ${choice}${more}`);
}

async function reportSetUp(api: Api, id: string): Promise<void> {
  const { state, output } = (await api.agents.get({ id })).agent.worktree?.setUp ?? {};
  if (state === "failed") progress(`The worktree's set-up failed:\n${output}`);
  if (state === "untrusted")
    progress('The worktree\'s set-up command was not run. To allow it, use "patchbay setup trust".');
}

type Draft = { message: string; terms: TurnTerms };
type Begun = { agent: Agent; messageId?: string };

async function start(
  api: Api,
  draft: Draft,
  { model, engine, permission, effort, worktree, base, ...options }: RunOptions,
): Promise<Begun> {
  const workspace = resolve(options.workspace ?? ".");
  const switching = await switchesFrom(api, { workspace, engine }, options);
  const { preset } = options;
  return api.agents
    .start({
      workspace,
      ...draft,
      model,
      engine,
      permission,
      effort,
      worktree,
      base,
      preset,
      rules: rulesOf(options),
      ...switching,
    })
    .catch(blamePreset);
}

async function resume(api: Api, id: string, draft: Draft, options: RunOptions): Promise<Begun> {
  const { agent } = await api.agents.get({ id });
  if (
    options.workspace &&
    !options.continue &&
    (await api.folder({ path: resolve(options.workspace) })).path !== agent.workspace
  ) {
    throw new UsageError(`That chat works in ${agent.workspace}, and cannot move to another folder.`);
  }
  const { engine, model, permission, effort, preset } = options;
  const where = { workspace: agent.workspace, engine: engine ?? agent.engine };
  const switching = await switchesFrom(api, where, options);
  const rules = rulesOf(options, agent.rules);
  const changed = await api.agents
    .update({ id, engine, model, permission, effort, rules, preset, ...switching })
    .catch(blamePreset);
  if (changed.agent.engine !== agent.engine) await reportEngineChange(api, id);
  return api.agents.send({ id, ...draft });
}

/** What the chat has lost and gained follows the mark, before the turn that this command shows. */
async function reportEngineChange(api: Api, id: string): Promise<void> {
  const { items } = await api.agents.items({ id, limit: 10 });
  const notices = items.filter((item) => item.kind === "notice");
  const mark = notices.findLastIndex(({ engine }) => engine);
  for (const { level, text } of notices.slice(mark + 1)) progress(`${level}: ${text}`);
}

async function pickUp(api: Api, id: string, draft: Draft, options: RunOptions): Promise<Begun> {
  const { workspace = ".", engine, model } = options;
  const { agent } = await api.saved.pickUp({ id, workspace: resolve(workspace), engine, model });
  progress(`Picked up "${agent.title}" with ${agent.model}.`);
  // A mistaken flag must not leave a copy behind.
  return resume(api, agent.id, draft, options).catch(async (error: unknown) => {
    await api.agents.delete({ id: agent.id });
    throw error;
  });
}

/** `--allow` adds to a chat's own rules. A grant takes the place of their allow rules, and keeps what narrows. */
function rulesOf({ allow = [], grant }: RunOptions, own: ChatRules = {}): ChatRules | undefined {
  const both = (first: string[] = [], second: string[]) => [...new Set([...first, ...second])];
  if (grant)
    return {
      ...own,
      allow: both(grant.allow, allow),
      deny: both(own.deny, grant.deny),
      ignoreOtherAllows: true,
    };
  return allow.length > 0 ? { ...own, allow: both(own.allow, allow) } : undefined;
}

/** For requests in which a preset is the only thing that can be missing. */
function blamePreset(error: unknown): never {
  throw isNotFound(error) ? new UsageError(`--preset: ${messageOf(error)}`) : error;
}
