// What the utility process does.
import { messageOf, type Phrase, PhraseError, phrase } from "@patchbay/contract";
import { DamagedError, openHost, relay, restoreHome } from "@patchbay/host";
import { definedVariables } from "@patchbay/system";
import { type FromHost, restoreFlag, type ToHost } from "./messages.ts";

const tell = (message: FromHost) => process.parentPort.postMessage(message);

async function open() {
  const options = { env: definedVariables(process.env), root: process.argv[2] ?? "" };
  const report = process.argv.includes(restoreFlag) && (await restoreHome(options));
  if (report) tell({ type: "restored", report });
  return openHost({ ...options, onDamage: () => tell({ type: "damaged" }) });
}
const opening = open();

process.parentPort.on("message", async ({ data, ports: [port] }) => {
  const host = await opening.catch(() => undefined);
  if ((data as ToHost).type === "shut-down") {
    await host?.own?.close();
    process.exit(0);
  }
  if (!host || !port) return;
  // When the other process's host goes, so does this relay. Its successor takes the folder over.
  if (host.own) host.own.accept(port);
  else void relay(host.address, port).then((ended) => ended === "host" && process.exit(0));
  port.start();
});

opening.then(
  () => tell({ type: "ready" }),
  (error: unknown) =>
    tell(error instanceof DamagedError ? { type: "damaged" } : { type: "failed", cause: causeOf(error) }),
);

function causeOf(error: unknown): Phrase {
  if (error instanceof PhraseError) return error.phrase;
  return phrase(
    "Check that Patchbay's folder can be written to and that the disk has room, then try again. ({detail})",
    { detail: messageOf(error) },
  );
}
