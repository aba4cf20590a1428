import { readFileSync } from "node:fs";
import { personSaid } from "@patchbay/testkit/model";
import { expect, test } from "vitest";
import { answers, type HookEntry, heard, hooksSection, listen } from "../testing/hooks.ts";
import { call, openWorld } from "../testing/world.ts";

const worldOf = (...entries: HookEntry[]) => openWorld({ settings: { hooks: hooksSection(entries) } });
const times = (text: string, part: string) => text.split(part).length - 1;

test("a blocked message shows as not sent and never reaches the model, whichever way it came", async () => {
  const world = await worldOf(
    ["SessionStart", `${listen}; echo Branch news`],
    ["UserPromptSubmit", `if grep -q '"prompt":"bad'; then echo No >&2; exit 2; fi; echo Ticket 7`],
  );
  const id = await world.chat({ message: "bad first" });
  expect(world.model.requests).toEqual([]);
  expect((await world.items(id, "turn-end"))[0]?.outcome).toBe("failed");

  // Its turn fails before any hook has seen it.
  const hooks = JSON.parse(world.scratch.read("patchbay/settings.json")).hooks;
  world.writeSettings({ hooks, providers: {} });
  await world.turn(id, "bad early");
  world.writeSettings({ hooks });

  const hold = Promise.withResolvers<void>();
  world.model.push({ text: "wait", hold: hold.promise });
  await world.api.agents.send({ id, message: "good" });
  await expect.poll(() => world.model.requests.length).toBe(1);
  for (const message of ["bad steering", "fine"]) await world.api.agents.send({ id, message, steer: true });
  hold.resolve();
  await world.until(id, "idle");

  const raw = world.lastRequest()?.raw ?? "";
  expect(raw).not.toMatch(/bad (first|early|steering)/);
  expect(readFileSync(String(heard(world.scratch)[0]?.transcript_path), "utf8")).not.toContain("bad ");
  expect([times(raw, "Branch news"), times(raw, "Ticket 7")]).toEqual([1, 2]);
  expect(personSaid(world.model.requests[0])).toEqual(["good"]);
  const sent = (await world.items(id, "user")).map(({ text, delivery = "sent" }) => `${text}: ${delivery}`);
  expect(sent).toEqual([
    "bad first: unsent",
    "bad early: unsent",
    "good: sent",
    "bad steering: unsent",
    "fine: sent",
  ]);
});

test("a Stop hook sends the model back to work, but not for ever", async () => {
  const world = await worldOf([
    "Stop",
    `${listen}; ${answers({ decision: "block", reason: "Run the tests" })}`,
  ]);
  const id = await world.chat();

  expect(world.model.requests).toHaveLength(9);
  expect(world.lastRequest()?.messages.at(-1)?.text).toContain("Run the tests");
  expect(heard(world.scratch).slice(0, 2)).toMatchObject([
    { stop_hook_active: false, last_assistant_message: "ok" },
    { stop_hook_active: true },
  ]);
  expect((await world.items(id, "hook")).at(-1)).toMatchObject({ outcome: "failed" });
  expect((await world.items(id, "turn-end"))[0]?.outcome).toBe("done");
});

test("a worker's hooks brief it, and can send it back", async () => {
  const world = await worldOf(
    ["SubagentStart", "echo Mind the style", { matcher: "general-purpose" }],
    [
      "SubagentStop",
      `tee -a "$HOME/heard" | grep -q '"stop_hook_active":true' || { echo Again >&2; exit 2; }`,
    ],
  );
  world.model.push(call("task", { prompt: "look" }), { text: "draft" }, { text: "final" });
  await world.chat();

  expect(world.model.requests[1]?.raw).toContain("Mind the style");
  expect(world.lastResult()).toBe("final");
  expect(world.lastRequest()?.raw).not.toContain("Mind the style");
  expect(readFileSync(String(heard(world.scratch)[1]?.agent_transcript_path), "utf8")).toMatch(
    /draft.*final/s,
  );
});

test("a chat's start, compaction and end each have their hooks", async () => {
  const world = await worldOf(
    ["SessionStart", listen],
    ["SessionStart", "echo Remember this", { matcher: "compact" }],
    ["PreCompact", `tee -a "$HOME/heard" | grep -qv later || exit 2`],
    ["PostCompact", listen],
    ["SessionEnd", listen, { timeout: 5 }],
  );
  const id = await world.chat();
  await world.turn(id);
  await world.turn(id, "/compact later");
  expect(await world.items(id, "compaction")).toEqual([]);
  await world.turn(id, "/compact names");
  await world.restart();
  await world.turn(id);
  expect(world.lastRequest()?.raw).toContain("Remember this");
  await world.api.agents.delete({ id });

  expect(heard(world.scratch)).toMatchObject([
    { hook_event_name: "SessionStart", source: "startup" },
    { hook_event_name: "PreCompact", trigger: "manual", custom_instructions: "later" },
    { hook_event_name: "PreCompact", custom_instructions: "names" },
    { hook_event_name: "PostCompact", compact_summary: "ok" },
    { hook_event_name: "SessionStart", source: "compact" },
    { hook_event_name: "SessionEnd", session_id: id },
    { hook_event_name: "SessionStart", source: "resume" },
    { hook_event_name: "SessionEnd", session_id: id },
  ]);
});
