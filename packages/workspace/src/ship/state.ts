import { join } from "node:path";
import type { ShipState } from "@patchbay/contract";
import { hasSecretName } from "@patchbay/setup";
import { digest, isInside } from "@patchbay/system";
import type { Look } from "./look.ts";

const mostListed = { files: 200, commits: 20 };

interface Entry {
  path: string;
  /** Its name before a rename. */
  from?: string;
  /** Git's two letters, for the index and for the work tree. */
  letters: string;
}

const isConflicted = ({ letters }: Entry) => /U|AA|DD/.test(letters);

/** What a commit would take now. `leftOut` are the hidden places that have changes, which Changes does not show. */
export async function toCommit({ git, prefix, top, hidden }: Look) {
  const status = await git("status", "--porcelain", "-z", "-uall", "--ignore-submodules=dirty");
  const entries = [...status.matchAll(/([RC].|.[RC]) ([^\0]+)\0([^\0]+)\0|(..) ([^\0]+)\0/g)].map(
    ([, moved, to, from, letters = moved ?? "", path = to ?? ""]): Entry => ({ letters, path, from }),
  );
  const staged = entries.filter(({ letters }) => !/^[ ?]/.test(letters));
  if (staged.length > 0) return { scope: "staged" as const, entries: staged, leftOut: [] };
  const hiding = ({ path }: Entry) => hidden.find((place) => isInside(place, join(top, path)));
  const within = entries.filter(({ path }) => path.startsWith(prefix));
  return {
    scope: "all" as const,
    entries: within.filter((entry) => !hiding(entry)),
    leftOut: [...new Set(within.flatMap((entry) => hiding(entry) ?? []))],
  };
}

function describe(entry: Entry): ShipState["commit"]["files"][number] {
  const { path, letters } = entry;
  const letter = letters.trim().charAt(0);
  const change = letter === "D" ? "deleted" : "A?C".includes(letter) ? "added" : "modified";
  return {
    path,
    change: isConflicted(entry) ? "conflicted" : change,
    secret: change === "added" && hasSecretName(path),
  };
}

/** Git's status has a rename that is not staged as a deleted file and a new one. It is one file, as a staged one is. */
async function filesOf(look: Look, entries: Entry[]): Promise<ShipState["commit"]["files"]> {
  const files = entries.map(describe);
  if (![" D", "??"].every((wanted) => entries.some(({ letters }) => letters === wanted))) return files;
  const paths = new Set(files.map(({ path }) => path));
  const renames = new Map(
    [...(await look.unstagedRenames())].filter((pair) => pair.every((path) => paths.has(path))),
  );
  const renamed = new Set(renames.values());
  return files
    .filter(({ path }) => !renames.has(path))
    .map((file) => (renamed.has(file.path) ? { ...file, change: "modified" } : file));
}

/** As git chooses it. */
async function pushRemote({ setting, remotes, answer }: Look, branch?: string): Promise<ShipState["remote"]> {
  const named = [`branch.${branch}.pushremote`, "remote.pushdefault", `branch.${branch}.remote`].map(setting);
  const name = [...named, "origin", remotes[0]].find((each) => each && remotes.includes(each));
  if (!name) return undefined;
  const address = await answer("remote", "get-url", "--push", "--", name);
  // The part before the host can be a token.
  return { name, address: address.replace(/(?<=^https?:\/\/)[^/]*@/, "") };
}

async function defaultBranch({ answer, setting }: Look, remote: string | undefined, branch?: string) {
  const tracked = `refs/remotes/${remote}/`;
  const pointed = remote && (await answer("symbolic-ref", "--quiet", `${tracked}HEAD`));
  if (pointed) return pointed.slice(tracked.length);
  const usual = [setting("init.defaultbranch") ?? "main", "main", "master"];
  const refs = [tracked, "refs/heads/"].flatMap((place) =>
    usual.map((name) => ({ ref: place + name, name })),
  );
  const found = (await answer("for-each-ref", "--format=%(refname)", ...refs.map(({ ref }) => ref))).split(
    "\n",
  );
  return refs.find(({ ref }) => found.includes(ref))?.name ?? usual.find((name) => name === branch);
}

/** The commits that the remote's branch lacks, or if it has no such branch, that none of its branches has. */
async function toPush({ git, answer }: Look, remote: string, branch?: string) {
  const there =
    branch && (await answer("rev-parse", "--quiet", "--verify", `refs/remotes/${remote}/${branch}`));
  const range = ["HEAD", "--not", there || `--remotes=${remote}`, "--"];
  const [count, listed] = await Promise.all([
    git("rev-list", "--count", ...range),
    git("rev-list", `--max-count=${mostListed.commits}`, "--oneline", ...range),
  ]);
  const commits = [...listed.matchAll(/^(\w+) (.*)/gm)].map(([, id = "", subject = ""]) => ({ id, subject }));
  return { count: Number(count), commits };
}

export async function shipState(look: Look): Promise<ShipState> {
  const [ref, head, { scope, entries }] = await Promise.all([
    look.answer("symbolic-ref", "--quiet", "HEAD"),
    look.answer("rev-parse", "--quiet", "--verify", "HEAD"),
    toCommit(look),
  ]);
  const branch = ref.replace("refs/heads/", "") || undefined;
  const remote = await pushRemote(look, branch);
  const files = await filesOf(look, entries);
  const urgency = ({ change, secret }: (typeof files)[number]) => Number(change === "conflicted" || secret);
  return {
    branch,
    head: head || undefined,
    remote,
    defaultBranch: await defaultBranch(look, remote?.name, branch),
    commit: {
      scope,
      count: files.length,
      files: files.toSorted((a, b) => urgency(b) - urgency(a)).slice(0, mostListed.files),
      seen: digest([branch, scope, files]),
    },
    push: {
      ...(head && remote ? await toPush(look, remote.name, branch) : { count: 0, commits: [] }),
      seen: digest([remote, branch, head]),
    },
  };
}
