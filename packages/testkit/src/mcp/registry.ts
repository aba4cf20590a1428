import { hash } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { ZipFile } from "yazl";
import { listen } from "./loopback.ts";

type Server = { name: string; version?: string } & Record<string, unknown>;
type Status = "active" | "deprecated" | "deleted";

interface Version {
  server: Server & { version: string };
  status: Status;
  updatedAt: number;
}

const parameters = ["cursor", "limit", "version", "updated_since", "include_deleted"];

/** An MCP registry, in the shapes of its v0.1 API. It also serves files, for bundles. */
export async function startRegistry(servers: Server[] = []) {
  const versions = new Map<string, Version>();
  const files = new Map<string, Buffer>();
  const requests: URL[] = [];
  const hour = 3_600_000;
  let rows: ReturnType<typeof rowsOf> | undefined;
  /** Its clock is a day behind, and moves an hour at each request. */
  let now = Date.now() - 24 * hour;

  function publish(given: Server, status: Status = "active") {
    const server = { description: "A server.", version: "1.0.0", ...given };
    versions.set(`${server.name}:${server.version}`, { server, status, updatedAt: now });
    rows = undefined;
  }

  function rowsOf() {
    const all = [...versions.values()];
    const latest = new Map(
      all.filter(({ status }) => status !== "deleted").map((each) => [each.server.name, each]),
    );
    return all.map((each) => ({ ...each, isLatest: latest.get(each.server.name) === each }));
  }

  function page({ searchParams: query }: URL) {
    const since = Date.parse(query.get("updated_since") ?? "") || 0;
    rows ??= rowsOf();
    const matches = rows.filter(
      ({ status, updatedAt, isLatest }) =>
        updatedAt >= since &&
        (isLatest || query.get("version") !== "latest") &&
        (status !== "deleted" || query.get("include_deleted") === "true"),
    );
    const from = Number(query.get("cursor")?.replace("after:", "") ?? 0);
    const to = from + Number(query.get("limit") ?? 30);
    const servers = matches.slice(from, to).map(({ server, status, updatedAt, isLatest }) => ({
      server,
      _meta: {
        "io.modelcontextprotocol.registry/official": {
          status,
          isLatest,
          updatedAt: new Date(updatedAt).toISOString(),
        },
      },
    }));
    return {
      servers,
      metadata: { count: servers.length, nextCursor: to < matches.length ? `after:${to}` : undefined },
    };
  }

  const faults: { answer?(url: URL): { status: number; body?: string } | undefined } = {};
  const { origin, close } = await listen((request, response) => {
    const url = new URL(request.url ?? "/", origin);
    requests.push(url);
    now += hour;
    const headers = { date: new Date(now).toUTCString(), "retry-after": "0" };
    const send = (status: number, body?: string | Buffer) =>
      void response.writeHead(status, headers).end(body);
    const fault = faults.answer?.(url);
    if (fault) return send(fault.status, fault.body);
    if (files.has(url.pathname)) return send(200, files.get(url.pathname));
    if (url.pathname !== "/v0.1/servers") return send(404);
    const unknown = [...url.searchParams.keys()].some((name) => !parameters.includes(name));
    if (unknown || Number(url.searchParams.get("limit")) > 100) return send(422);
    send(200, JSON.stringify(page(url)));
  });
  for (const server of servers) publish(server);

  return {
    url: origin,
    requests,
    faults,
    publish,
    close,
    /** Serves a bundle, and returns the package that names it. */
    host(bytes: Buffer) {
      const path = `/files/${files.size}.mcpb`;
      files.set(path, bytes);
      const fileSha256 = hash("sha256", bytes);
      return { registryType: "mcpb", identifier: origin + path, fileSha256, transport: { type: "stdio" } };
    },
  };
}

/** A zip of `manifest` and `files`. */
export function makeBundle(
  manifest: unknown,
  files: Record<string, string | Buffer | { link: string }> = {},
): Promise<Buffer> {
  const zip = new ZipFile();
  zip.addBuffer(Buffer.from(JSON.stringify(manifest)), "manifest.json");
  for (const [path, content] of Object.entries(files)) {
    if (typeof content === "object" && "link" in content)
      zip.addBuffer(Buffer.from(content.link), path, { mode: 0o120777 });
    else zip.addBuffer(Buffer.from(content), path);
  }
  zip.end();
  return buffer(zip.outputStream);
}

/** A bundle of the stub server, which asks for the secret `api_key` and starts with it as `NOTES_PASS`. */
export function stubBundle({
  command,
  args: [main = "", options = ""],
}: {
  command: string;
  args: string[];
}) {
  const manifest = {
    manifest_version: "0.3",
    name: "notes",
    display_name: "Notes",
    version: "1.2.0",
    description: "Reads your notes.",
    author: { name: "Example" },
    server: {
      type: "node",
      entry_point: "server/main.mjs",
      mcp_config: {
        command,
        args: [`\${__dirname}/server/main.mjs`, options],
        env: { NOTES_PASS: `\${user_config.api_key}` },
      },
    },
    user_config: {
      api_key: {
        type: "string",
        title: "API key",
        description: "From your account.",
        sensitive: true,
        required: true,
      },
    },
  };
  return makeBundle(manifest, { "server/main.mjs": `import ${JSON.stringify(pathToFileURL(main).href)};` });
}
