import { isDeepStrictEqual } from "node:util";
import { instructionsText, type ServerOffer } from "@patchbay/engine";
import type { Entry } from "../history/entries.ts";
import type { Facts } from "../history/facts.ts";
import { checkoutText } from "./checkout.ts";
import { asFacts, type Given } from "./instructions.ts";
import type { Surroundings } from "./surroundings.ts";
import { basePrompt, permissionText } from "./system.ts";

type ServerFact = Facts["servers"][number];

/**
 * The entries that take the model from what it was last told to how things are: the base prompt at first, and after
 * that a note, since rewriting the prompt would lose the provider's cache of the whole chat.
 */
export function brief(
  known: Facts | undefined,
  surroundings: Surroundings,
  { servers, tools }: ServerOffer,
  skipped: string[],
  tellsGone: (server: string) => boolean,
): Entry[] {
  const { date, permission, instructions, checkout } = surroundings;
  // The news of a server is of its tools, so there is none of one that has no tool.
  const withTools = new Set(tools.map(({ origin }) => origin?.server));
  const present = servers
    .filter(({ id, starting }) => starting || withTools.has(id))
    .map(({ id, starting }): ServerFact => ({ id, state: starting ? "starting" : "ready" }));
  const gone = (known?.servers ?? [])
    .filter(
      ({ id, state }) => !servers.some((server) => server.id === id) && (state === "gone" || tellsGone(id)),
    )
    .map(({ id }): ServerFact => ({ id, state: "gone" }));
  const facts = {
    date,
    permission,
    instructions: asFacts(instructions),
    servers: [...gone, ...present],
    skipped,
    ...(checkout && { branch: checkout.branch }),
  };
  if (isDeepStrictEqual(facts, known)) return [];

  const news = [
    ...(known ? changes(known, facts, surroundings) : []),
    ...facts.servers.flatMap((server) =>
      serverNews(
        known?.servers.find(({ id }) => id === server.id),
        server,
      ),
    ),
  ];
  const entries: Entry[] = known ? [] : [{ type: "system", text: basePrompt(surroundings) }];
  const given = known ? instructionNews(known, instructions) : [];
  if (given.length > 0) entries.push({ type: "note", text: fromApp(given), instructions: true });
  if (news.length > 0) entries.push({ type: "note", text: fromApp(news) });
  return [...entries, { type: "facts", facts }];
}

export function fromApp(lines: string[]): string {
  return `<patchbay>\n${lines.join("\n")}\n</patchbay>`;
}

/** What notes have told of servers and still holds, for when those notes are gone. */
export function standingNews(facts: Facts | undefined): string[] {
  return (facts?.servers ?? []).flatMap((server) => serverNews(undefined, server));
}

function* changes(before: Facts, now: Facts, { checkout }: Surroundings): Generator<string> {
  if (now.date !== before.date) yield `The date is now ${now.date}.`;
  if (now.permission !== before.permission)
    yield `The permission level has changed. ${permissionText(now.permission)}`;
  if (now.branch !== before.branch) {
    const stale = before.branch ? "\nFiles that you read earlier may have changed." : "";
    yield checkout
      ? `The git branch is now ${checkoutText(checkout)}${stale}`
      : "The workspace is no longer in a git repository.";
  }
}

/** Only what is new or has changed is given. */
function instructionNews({ instructions: before = [], project }: Facts, now: Given[]): string[] {
  const had = new Set([project, ...before.map(({ hash }) => hash)]);
  const outdated = before.filter(({ hash }) => !now.some((file) => file.hash === hash));
  // Each file that only points to another has the same text, and yet says something new.
  const isNew = ({ name, hash, via }: Given) =>
    via ? !before.some((file) => file.name === name && file.hash === hash) : !had.has(hash);
  const added = now.filter((file) => file.text && isNew(file));
  return [
    ...outdated.map(({ name }) => `What ${name} said earlier no longer applies.`),
    ...(added.length > 0 ? [instructionsText(added)] : []),
  ];
}

export const goneNews = (id: string) => `The server ${JSON.stringify(id)} is no longer available.`;

function serverNews(before: ServerFact | undefined, { id, state }: ServerFact): string[] {
  if (state === before?.state) return [];
  const server = `The server ${JSON.stringify(id)}`;
  if (state === "gone") return [goneNews(id)];
  if (state === "starting") return [`${server} is starting. Its tools will be offered once it is ready.`];
  // One that is simply new is in the system prompt, and there is nothing earlier to take back.
  if (!before) return [];
  return [`${server} is ${before.state === "gone" ? "available again" : "ready"}. Its tools can be called.`];
}
