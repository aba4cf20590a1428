import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { writeMarker } from "./marker.ts";
import { createSdkServer } from "./sdk-server.ts";

const { marker }: { marker?: string } = JSON.parse(process.argv[2] ?? "{}");
writeMarker(marker, { event: "start" });
serveStdio(() => createSdkServer((tool, input) => writeMarker(marker, { event: "call", tool, input })), {
  legacy: "reject",
});
