import { commandHook, installPlugins, writeDefinition, writeSkill } from "@patchbay/testkit";
import { fireEvent, screen, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { chips, editor, openApp } from "../testing/app.tsx";
import type { TestHost } from "../testing/host.ts";

const repository = "user/code/shop";

function furnish({ scratch }: TestHost) {
  writeSkill(scratch, `${repository}/.agents/skills`, "release", { "argument-hint": "<version>" });
  writeSkill(scratch, "user/.claude/skills", "größe");
  writeSkill(scratch, "user/.claude/skills", "compact");
  writeSkill(scratch, "user/.claude/skills", "background", { "user-invocable": false });
  writeDefinition(scratch, "user/.claude/commands/ship.md", { "disable-model-invocation": true }, "Ship it");
  scratch.write("user/.claude/skills/torn/SKILL.md", "---\nname: torn\n");
  const [folder] = installPlugins(scratch, ["sentry"], { hooks: commandHook("Stop", "exit 0") });
  writeSkill(scratch, `${folder}/skills`, "triage");
  writeSkill(scratch, `${folder}/skills`, "blame");
}

const furnished = { settings: { import: ["claude-code"] }, prepare: furnish };
const toggle = (name: string | RegExp) => screen.getByRole("switch", { name });
const isChecked = (name: string | RegExp) => toggle(name).getAttribute("aria-checked") === "true";
const tab = (name: string) => screen.findByRole("tab", { name });
const rows = (group: string) =>
  within(screen.getByRole("list", { name: group }))
    .getAllByRole("listitem")
    .map((row) => row.textContent.replace(/\d+ tokens/, "N tokens"));

test("each kind that a chat has gets a tab, whose switches hold for the model and in another window", async () => {
  const { host, press, user } = await openApp(furnished);
  await host.turn([{ calls: [{ name: "skill", input: { name: "release" } }] }, { text: "Done" }]);
  await press(/^Had .*skills.* · used release/);
  expect(screen.getByRole("region", { name: "Receipt" }).textContent).toMatch(/Used.*release.*7 skills/);

  await press("MCP servers");
  expect((await tab("Servers")).getAttribute("aria-selected")).toBe("true");
  expect(screen.getAllByRole("tab").map((each) => each.textContent)).toEqual([
    "Servers",
    "Skills",
    "Hooks",
    "Plugins",
  ]);
  expect(screen.queryByText("größe")).toBeNull();
  await user.click(await tab("Skills"));
  await expect.poll(() => rows("This repository")).toEqual(["releaseUsed in this chat · N tokens"]);
  expect(rows("Yours, from Claude Code")).toEqual(
    expect.arrayContaining(["shipOnly when you type it", expect.stringMatching(/^tornCannot be used.*---/)]),
  );
  expect(rows("Plugins")).toEqual(["sentry2 skills · N tokens"]);

  const release = host.hold("agents.update");
  await user.click(toggle("größe"));
  expect(isChecked("größe")).toBe(false);
  release();
  await press("Parts of sentry");
  await user.click(toggle("blame"));
  await expect.poll(async () => (await host.agent()).selection.switches["skill:sentry:blame"]).toBe(false);
  await host.turn([{ text: "Again" }]);
  expect(host.model.requests.at(-1)?.raw.match(/About (größe|blame|triage)/g)).toEqual(["About triage"]);

  await host.api.agents.update({ id: host.id, switches: { "plugin:sentry": false } });
  await expect.poll(() => isChecked("sentry")).toBe(false);
  expect([isChecked("triage"), toggle("triage").hasAttribute("disabled")]).toEqual([false, true]);
  await press("Back");
  expect(document.activeElement).toBe(screen.getByRole("button", { name: "Parts of sentry" }));
  await user.keyboard("{Escape}");
  await press("MCP servers");
  expect((await tab("Servers")).getAttribute("aria-selected")).toBe("true");
});

test("a draft's switches and presets cover every kind, and All off leaves hooks on", async () => {
  const { host, press, user, write } = await openApp({
    ...furnished,
    chat: null,
    prepare(host) {
      furnish(host);
      for (let at = 0; at < 6; at++) writeSkill(host.scratch, "patchbay/skills", `extra-${at}`);
    },
  });
  await press("MCP servers");
  await user.click(await tab("Hooks"));
  await press("Presets");
  await press("All off", "menuitem");
  expect(isChecked(/Stop/)).toBe(true);

  await user.click(await tab("Skills"));
  expect(isChecked("sentry")).toBe(false);
  await user.type(screen.getByRole("textbox", { name: "Filter" }), "TRIA");
  expect(screen.getAllByRole("switch")).toHaveLength(1);
  await user.click(toggle("sentry:triage"));
  await user.click(await tab("Plugins"));
  expect([isChecked("sentry"), ...rows("Yours, from Claude Code")]).toEqual([
    true,
    "sentry2 skills · 1 of 2 on · N tokens",
  ]);

  await press("Presets");
  await press("Save as a preset…", "menuitem");
  await user.type(screen.getByRole("textbox", { name: "Name" }), "Triage{Enter}");
  await expect
    .poll(async () => (await host.api.presets.list({})).presets.at(-1)?.selection.switches)
    .toMatchObject({ "skill:sentry:triage": true, "skill:release": false });

  await expect.poll(() => screen.queryByRole("textbox", { name: "Name" })).toBeNull();
  await user.keyboard("{Escape}");
  await write("go");
  await press("Send");
  await expect.poll(() => host.model.requests.at(-1)?.raw.match(/About [\w-]+/g)).toEqual(["About triage"]);
});

test("a slash suggests the skills that are on, and a sent chip keeps what held when it was sent", async () => {
  const { host, user, write } = await openApp(furnished);
  const options = () =>
    screen.queryAllByRole("option").map((each) => each.querySelector("code")?.textContent.trim());
  await host.api.agents.update({ id: host.id, switches: { "skill:ship": false } });
  await screen.findByRole("button", { name: "MCP servers" });
  await write("/");
  await expect
    .poll(() => options().sort())
    .toEqual(["/compact", "/größe", "/mcp", "/release <version>", "/sentry:blame", "/sentry:triage"]);

  await write("release");
  await user.keyboard("{Enter}");
  expect(chips()).toEqual(["/release"]);
  expect(editor().querySelector("[data-hint]")?.getAttribute("data-hint")).toBe("<version>");
  await write("2.4");
  expect(editor().querySelector("[data-hint]")).toBeNull();
  await user.keyboard("{Enter}");
  await screen.findByRole("button", { name: /used release/ });
  expect(host.model.requests.at(-1)?.raw).toContain("Steps of release");

  await host.turn([{ text: "No" }], host.id, "/ship now");
  await host.turn([{ text: "A path" }], host.id, "/etc/hosts is odd");
  await host.api.agents.update({ id: host.id, switches: { "skill:ship": true, "skill:release": false } });
  await write("/release 2.5");
  await expect.poll(() => chips()).toEqual(["(/release)"]);
  expect(chips(screen.getByRole("log"))).toEqual(["/release", "(/ship)"]);
});

test("one dialog shows all that a repository would run, trusts only what is ticked as it was shown, and withdraws", async () => {
  const hooks = (command: string) => ({ hooks: commandHook("Stop", command) });
  const { host, press, user } = await openApp({
    settings: { import: ["claude-code"] },
    prepare({ scratch }) {
      scratch.write(`${repository}/.claude/settings.json`, hooks("echo first"));
      scratch.write(`${repository}/.mcp.json`, { mcpServers: { db: { command: "./db-server" } } });
      writeSkill(
        scratch,
        `${repository}/.claude/skills`,
        "deploy",
        { "allowed-tools": "Bash(make *)" },
        "!`git log`",
      );
    },
  });
  const waiting = async () =>
    (await host.api.capabilities({ agentId: host.id })).capabilities
      .filter(({ needsTrust, state }) => needsTrust || state === "untrusted")
      .map(({ kind }) => kind);
  await press("MCP servers");
  await user.click(await tab("Skills"));
  await press("Review");
  await screen.findByText(/echo first/, { selector: "pre" });
  const dialog = screen.getByRole("dialog", { name: "Trust deploy?" });
  for (const line of ["Bash(make *)", "git log", "./db-server"]) expect(dialog.textContent).toContain(line);
  await press("Trust");
  await expect.poll(waiting).toEqual(["server", "hook"]);
  await expect.poll(() => document.activeElement?.getAttribute("role")).toBe("switch");

  await user.click(await tab("Hooks"));
  await press("Review");
  await press("Select all");
  host.scratch.write(`${repository}/.claude/settings.json`, hooks("echo second"));
  await press("Trust these 2");
  await screen.findByText(/has changed since it was shown/);
  await screen.findByText(/echo second/, { selector: "pre" });
  expect(await waiting()).toEqual(["server", "hook"]);

  await press("Stop trusting deploy");
  await screen.findByRole("checkbox", { name: "deploy" });
  expect(await waiting()).toEqual(["server", "skill", "hook"]);
  await press("Select all");
  await press("Trust these 3");
  await expect.poll(waiting).toEqual([]);
});

test("a skill that was saved in an editor is suggested once the window has the focus again", async () => {
  const { host, write } = await openApp(furnished);
  await write("/re");
  await screen.findByRole("option", { name: /^\/release/ });
  writeSkill(host.scratch, `${repository}/.agents/skills`, "rebase");
  fireEvent.focus(window);
  await screen.findByRole("option", { name: /^\/rebase/ });
});
