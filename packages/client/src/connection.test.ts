import { once } from "node:events";
import { createServer } from "node:net";
import { os } from "@orpc/server";
import { RPCHandler } from "@orpc/server/message-port";
import { expect, onTestFinished, test } from "vitest";
import { connect } from "./connection.ts";
import { HostAwayError, portLink, socketLink } from "./link.ts";
import { watchTranscript } from "./watch.ts";

function startHost() {
  const host = { up: true, afters: [], port: undefined };
  const handler = new RPCHandler({
    settings: { get: os.handler(() => ({ model: "p/m" })) },
    folder: os.handler(() => new Promise(() => {})),
    agents: {
      watch: os.handler(async function* ({ input, signal }) {
        const seq = host.afters.push(input.after);
        yield {
          type: "sync",
          reset: seq === 1,
          items: [{ id: `i${seq}`, kind: "user", position: seq, seq }],
        };
        await once(signal, "abort");
      }),
    },
  });
  host.open = async () => {
    if (!host.up) throw new Error("down");
    const { port1, port2 } = new MessageChannel();
    host.port = port1;
    handler.upgrade(port1);
    return portLink(port2);
  };
  return host;
}

test("calls on a link that has closed reject, whether they began before or after", async () => {
  const host = startHost();
  const link = await host.open();
  const pending = link.api.folder({});
  host.port.close();
  await expect(pending).rejects.toThrow(HostAwayError);
  await link.closed;
  await expect(link.api.settings.get()).rejects.toThrow(HostAwayError);
});

test("a connection refuses calls while the host is away, then resumes a watch after its last seq", async () => {
  const host = startHost();
  const connection = connect(host.open);
  onTestFinished(connection.close);
  const watch = watchTranscript(connection, "a");
  onTestFinished(watch.start());
  expect(await connection.api.settings.get()).toEqual({ model: "p/m" });
  await expect.poll(() => watch.get().transcript.items).toHaveLength(1);

  host.up = false;
  host.port.close();
  await expect.poll(connection.status.get).toBe("reconnecting");
  await expect(connection.api.settings.get()).rejects.toThrow(HostAwayError);
  expect(watch.get().error).toBeUndefined();

  host.up = true;
  await expect.poll(() => watch.get().transcript.items).toHaveLength(2);
  expect(host.afters).toEqual([undefined, 1]);
});

test("a socket that is refused rejects with the host's address", async () => {
  const server = createServer((peer) => peer.resume().end("HTTP/1.1 401 Unauthorized\r\n\r\n"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}`;
  await expect(socketLink(url, "wrong")).rejects.toThrow(url);
});

test("closing a link rejects the calls that were waiting on it", async () => {
  const link = await startHost().open();
  const pending = link.api.folder({});
  await link.api.settings.get();
  link.close();
  await expect(pending).rejects.toThrow(HostAwayError);
});
