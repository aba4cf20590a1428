import { randomInt } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { runCommand, shell } from "../testing/commands.ts";
import { call, openWorld } from "../testing/world.ts";

const edits = { permission: "edits" } as const;

/** Answers a request with its name, and after an upgrade sends back whatever it gets. */
const server = `const [name, host, ...ports] = process.argv.slice(2);
for (const port of ports)
  require("http").createServer((_, response) => response.end(name))
    .on("upgrade", (_, socket) => { socket.write("upgraded "); socket.pipe(socket); })
    .listen(port, host);`;

async function listening(answer = "", port = 0) {
  const held = createServer((socket) => socket.resume().end(`HTTP/1.0 200 OK\r\n\r\n${answer}`));
  await once(held.listen(port, "127.0.0.1"), "listening");
  onTestFinished(() => void held.close());
  return { port: (held.address() as AddressInfo).port, free: () => once(held.close(), "close") };
}

const page = (url: string) =>
  fetch(url).then(
    (response) => response.text(),
    () => "unreachable",
  );

test("a chat's server is reached by its commands and from the machine, until its job, chat or host ends", {
  timeout: 240_000,
}, async () => {
  const [wanted, taken, database, denied] = [
    // Below the ports that the system hands out, since it must stay free.
    await listening("", randomInt(22_000, 30_000)),
    await listening("the person's"),
    await listening("rows"),
    await listening("denied"),
  ];
  await wanted.free();
  const world = await openWorld();
  const { url, token } = world.server;
  const own = new URL(url).port;
  world.scratch.write("patchbay/host.json", { url, token, pid: process.pid });
  world.writeSettings({
    sandbox: { hosts: [database.port, denied.port, own].map((port) => `localhost:${port}`) },
    permissions: { deny: [`WebFetch(domain:localhost:${denied.port})`] },
  });
  world.scratch.write("workspace/server.cjs", server);
  const portsOf = async (id: string) => (await world.api.agents.get({ id })).agent.ports ?? [];
  const urlOf = async (id: string, port: number) =>
    (await portsOf(id)).find((open) => open.port === port)?.url ?? "";
  const serve = async (args: string, count: number) => {
    const { id } = await runCommand(world, `node server.cjs ${args}`, edits, { background: true });
    await expect.poll(() => portsOf(id)).toHaveLength(count);
    return id;
  };

  const first = await serve(`first ::1 ${wanted.port} ${taken.port}`, 2);
  expect(await urlOf(first, wanted.port)).toBe(`http://localhost:${wanted.port}`);
  const moved = await urlOf(first, taken.port);
  const addresses = [
    `http://127.0.0.1:${wanted.port}`,
    `http://[::1]:${wanted.port}`,
    moved,
    `http://127.0.0.1:${taken.port}`,
  ];
  expect(await Promise.all(addresses.map(page))).toEqual(["first", "first", "first", "the person's"]);

  const socket = connect(wanted.port, "127.0.0.1");
  socket.write("GET / HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n");
  await once(socket, "readable");
  expect(await text(socket.end("and back"))).toBe("upgraded and back");

  const second = await serve(`second 0.0.0.0 ${wanted.port}`, 1);
  const seconds = await urlOf(second, wanted.port);
  expect(await page(seconds)).toBe("second");

  const get = (port: unknown, flags = "") => `curl -sf ${flags} localhost:${port} || printf none; echo`;
  world.model.push(
    shell(
      [
        get(wanted.port),
        get(taken.port),
        get(database.port),
        get(denied.port),
        get(own),
        get(own, "--noproxy ''"),
      ].join("; "),
    ),
  );
  await world.turn(first);
  expect(world.lastResult()).toMatch(/^first\nfirst\nrows\nnone\nnone\nnone\n.*That port is Patchbay's own/);
  const told = world.model.requests.at(-1)?.raw;
  expect(told).toContain(`listens at http://localhost:${wanted.port}`);
  expect(told).toContain(`reach it at ${moved}`);

  const [job] = await world.items(first, "job");
  world.model.push(call("job_stop", { job: job.name }));
  await world.turn(first);
  expect([await portsOf(first), await page(moved), await page(seconds)]).toEqual([
    [],
    "unreachable",
    "second",
  ]);
  await world.api.agents.delete({ id: second });
  expect(await page(seconds)).toBe("unreachable");

  const outside = await runCommand(
    world,
    `node server.cjs third 127.0.0.1 ${wanted.port}`,
    { permission: "full" },
    { background: true },
  );
  await expect
    .poll(() => portsOf(outside.id))
    .toEqual([{ port: wanted.port, url: `http://localhost:${wanted.port}` }]);
  const last = await urlOf(await serve(`last 127.0.0.1 ${taken.port}`, 1), taken.port);
  await world.restart();
  expect(await page(last)).toBe("unreachable");
});
