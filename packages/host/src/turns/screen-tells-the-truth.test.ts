import * as fc from "fast-check";
import { expect, test } from "vitest";
import { personSaid } from "../testing/transcripts.ts";
import { openWorld } from "../testing/world.ts";

const weights = {
  send: 6,
  steer: 3,
  reply: 5,
  modelFails: 1,
  hold: 2,
  reword: 2,
  withdraw: 1,
  resend: 2,
  edit: 3,
  stop: 2,
  provider: 2,
  disk: 1,
  restart: 1,
  kill: 1,
  delete: 1,
};
const kinds = Object.entries(weights).map(([kind, weight]) => ({ arbitrary: fc.constant(kind), weight }));
/** An action that is `hasty` is not waited for, and so races with the next. */
const action = fc.record({ kind: fc.oneof(...kinds), pick: fc.nat(20), hasty: fc.boolean() });

/** From here on the store takes no write, so what it holds is what a killed host would have left. */
const tables = ["coding_agent", "transcript_item", "history_entry"];
const frozen = (which) => `
  create function frozen() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
  ${which.map((table) => `create trigger frozen before insert or update on ${table} execute function frozen();`).join("")}`;
const thawed = "drop function if exists frozen cascade";
const refusals = ["CONFLICT", "NOT_FOUND", "BAD_REQUEST", "SERVICE_UNAVAILABLE"];

test("what the transcript shows as sent is what the model has had, once each and in order", async () => {
  const replies = [];
  let holding = true;
  const world = await openWorld({
    script: () => (holding ? new Promise((resolve) => replies.push(resolve)) : { text: "ok" }),
  });
  const seen = { steered: 0, edited: 0, unsent: 0, failed: 0, interrupted: 0 };
  let count = 0;
  function answerAll() {
    for (const reply of replies.splice(0)) reply({ text: "ok" });
  }
  const isStill = async ({ id }) =>
    replies.length > 0 || (await world.api.agents.get({ id })).agent.status === "idle";

  async function perform(chat, { kind, pick }) {
    const { id } = chat;
    const { agents } = world.api;
    const message = `message ${++count}`;
    const among = async (fits) => {
      const found = (await world.items(id, "user")).filter(fits);
      return { id, messageId: found[pick % found.length]?.id ?? "none" };
    };
    const waiting = () => among(({ delivery }) => delivery === "queued" || delivery === "steering");

    if (kind === "send" || kind === "steer")
      chat.acknowledged.add((await agents.send({ id, message, steer: kind === "steer" })).messageId);
    else if (kind === "reply")
      replies.pop()?.(pick % 2 ? { text: "ok" } : { calls: [{ name: "glob", input: { pattern: message } }] });
    else if (kind === "modelFails") replies.pop()?.({ error: { status: 400 } });
    else if (kind === "hold") await agents.reviseQueued({ ...(await waiting()), held: true });
    else if (kind === "reword") await agents.reviseQueued({ ...(await waiting()), message, held: false });
    else if (kind === "withdraw") await agents.withdraw(await waiting());
    else if (kind === "resend") await agents.resend(await among(({ delivery }) => delivery === "unsent"));
    else if (kind === "stop") await agents.stop({ id });
    else if (kind === "provider") world.writeSettings(pick % 2 ? { providers: {} } : {});
    else if (kind === "disk") await world.sql(`${thawed}; ${pick % 2 ? frozen([tables[pick % 3]]) : ""}`);
    else if (kind === "edit") {
      await agents.stop({ id });
      await agents.rewind({ ...(await among((item) => !item.delivery && !item.steered)), message });
      chat.edited = true;
    } else if (kind === "delete") {
      await agents.delete({ id });
      chat.deleted = true;
    }
  }

  async function check({ id, acknowledged, edited }) {
    await world.api.agents.stop({ id });
    await world.turn(id, "last");
    const [messages, ends] = [await world.items(id, "user"), await world.items(id, "turn-end")];
    const sent = messages.filter(({ delivery }) => !delivery);
    expect(personSaid(world.lastRequest())).toEqual(sent.map(({ text }) => text));
    expect(ends.map((end) => end.messageId)).toEqual(
      sent.filter((item) => !item.steered).map((item) => item.id),
    );
    expect(messages.filter(({ delivery }) => delivery === "queued" || delivery === "steering")).toEqual([]);
    if (!edited) expect(messages.map((item) => item.id)).toEqual(expect.arrayContaining([...acknowledged]));
    for (const key of Object.keys(seen))
      seen[key] += [...messages, ...ends].filter(
        (item) => item[key] || (item.delivery ?? item.outcome) === key,
      ).length;
  }

  const property = fc.asyncProperty(fc.array(action, { minLength: 20, maxLength: 30 }), async (actions) => {
    holding = true;
    const chat = { id: await world.begin(), acknowledged: new Set() };
    const underway = [];
    for (const each of actions) {
      if (each.kind === "restart" || each.kind === "kill") {
        await Promise.all(underway);
        await world.sql(`${thawed}; ${each.kind === "kill" ? frozen(tables) : ""}`);
        await world.restart(() => world.sql(thawed));
      } else if (each.kind !== "delete" || each.pick < 6) {
        underway.push(perform(chat, each).catch((error) => expect(refusals).toContain(error.code)));
        if (each.hasty) continue;
        await Promise.all(underway);
      }
      // Requests that were cut off must not pass for ones that wait.
      if (["stop", "restart", "kill"].includes(each.kind)) answerAll();
      await expect.poll(() => chat.deleted || isStill(chat), { interval: 2 }).toBe(true);
    }
    await Promise.all(underway);
    await world.sql(thawed);
    world.writeSettings();
    holding = false;
    answerAll();
    if (!chat.deleted) return check(chat);
    await expect(world.turn(chat.id)).rejects.toMatchObject({ code: "NOT_FOUND" });
  });
  await fc.assert(property, { seed: 9, numRuns: 15, endOnFailure: true });
  expect(Object.entries(seen).filter(([, times]) => times === 0)).toEqual([]);
});
