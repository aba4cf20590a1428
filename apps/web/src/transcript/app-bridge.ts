import {
  AppBridge,
  type McpUiHostContext,
  type McpUiStyles,
  PostMessageTransport,
} from "@modelcontextprotocol/ext-apps/app-bridge";
import { type AppRequest, type CallApp, version } from "@patchbay/contract";

export interface BridgePorts {
  /** Resolves with the server's own answer. */
  request(request: AppRequest, signal: AbortSignal): Promise<unknown>;
  /** Resolves with whether the person opened it. */
  askToOpen(address: string): Promise<boolean>;
  onHeight(height: number): void;
}

type ToolResult = Parameters<AppBridge["sendToolResult"]>[0];
type Resource = Awaited<ReturnType<NonNullable<AppBridge["onreadresource"]>>>;

/** The specification's names for Patchbay's colours. */
const colours = {
  "background-primary": "raised",
  "background-secondary": "subtle",
  "background-tertiary": "hover",
  "background-inverse": "text",
  "text-primary": "text",
  "text-secondary": "muted",
  "text-tertiary": "muted",
  "text-inverse": "page",
  "text-info": "accent",
  "text-danger": "danger",
  "text-success": "ok",
  "text-warning": "warn",
  "border-primary": "line",
  "border-secondary": "edge",
  "ring-primary": "accent",
};

function contextOf(frame: HTMLIFrameElement, maxHeight: number): McpUiHostContext {
  const style = getComputedStyle(document.documentElement);
  const variables = Object.entries(colours).map(([name, own]) => [
    `--color-${name}`,
    style.getPropertyValue(`--color-${own}`),
  ]);
  return {
    theme: style.colorScheme === "dark" ? "dark" : "light",
    styles: { variables: Object.fromEntries(variables) as McpUiStyles },
    displayMode: "inline",
    availableDisplayModes: ["inline"],
    containerDimensions: { width: frame.clientWidth, maxHeight },
    locale: document.documentElement.lang,
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  };
}

/**
 * Shows a page in `frame`, whose relay is at `url`, until `signal` aborts. An app is offered its server and links, and
 * no way to speak to the model.
 */
export async function connectApp(
  frame: HTMLIFrameElement,
  { url, html, app, maxHeight }: { url: string; html: string; app: CallApp; maxHeight: number },
  ports: BridgePorts,
  signal: AbortSignal,
): Promise<void> {
  const relay = frame.contentWindow;
  if (!relay || signal.aborted) return;
  const bridge = new AppBridge(
    null,
    { name: "Patchbay", version },
    { serverTools: {}, serverResources: {}, openLinks: {} },
    { hostContext: contextOf(frame, maxHeight) },
  );
  bridge.oncalltool = ({ name, arguments: input }, { mcpReq }) =>
    ports.request({ tool: name, input }, mcpReq.signal) as Promise<ToolResult>;
  bridge.onreadresource = ({ uri }, { mcpReq }) => ports.request({ uri }, mcpReq.signal) as Promise<Resource>;
  bridge.onopenlink = async (link) => ({ isError: !(await ports.askToOpen(link.url)) });
  bridge.addEventListener("sizechange", ({ height }) => height && ports.onHeight(height));
  bridge.addEventListener("sandboxready", () => void bridge.sendSandboxResourceReady({ html }));

  const update = () => bridge.setHostContext(contextOf(frame, maxHeight));
  const [resized, themed] = [new ResizeObserver(update), new MutationObserver(update)];
  const scheme = matchMedia("(prefers-color-scheme: dark)");
  bridge.addEventListener("initialized", () => {
    void bridge.sendToolInput({ arguments: app.input as Record<string, unknown> });
    void bridge.sendToolResult(app.result as ToolResult);
    resized.observe(frame);
    themed.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    scheme.addEventListener("change", update, { signal });
  });
  signal.addEventListener("abort", () => {
    resized.disconnect();
    themed.disconnect();
    void bridge.close();
  });

  await bridge.connect(new PostMessageTransport(relay, relay));
  frame.src = url;
}
