import { type ContractRouterClient, eventIterator } from "@orpc/contract";
import { z } from "zod";
import { HostEvent } from "./events.ts";
import { agents } from "./routes/agents.ts";
import { apps } from "./routes/apps.ts";
import { capabilities } from "./routes/capabilities.ts";
import { changes } from "./routes/changes.ts";
import { editors } from "./routes/editors.ts";
import { engines } from "./routes/engines.ts";
import { attachments, files, folder, transcribe } from "./routes/files.ts";
import { accounts, checkData, exportData } from "./routes/hosting.ts";
import { presets } from "./routes/presets.ts";
import { registry } from "./routes/registry.ts";
import { removed } from "./routes/removed.ts";
import { review } from "./routes/review.ts";
import { route } from "./routes/route.ts";
import { rules } from "./routes/rules.ts";
import { saved } from "./routes/saved.ts";
import { integrations, servers, sources } from "./routes/servers.ts";
import { providers, settings } from "./routes/settings.ts";
import { setup } from "./routes/setup.ts";
import { ship } from "./routes/ship.ts";
import { terminals } from "./routes/terminals.ts";
import { worktrees } from "./routes/worktrees.ts";

export { SearchMatch } from "./routes/agents.ts";
export { AppEvent, AppPage, AppRequest } from "./routes/apps.ts";
export { CapabilityList } from "./routes/capabilities.ts";
export { TurnFile, UndoCaution, UndoDirection, UndoOutcome, UndoPreview } from "./routes/changes.ts";
export { Folder } from "./routes/files.ts";
export { PresetList } from "./routes/presets.ts";
export {
  InstallInput,
  InstallPlan,
  InstallRequest,
  RegistrySearch,
  RegistryServer,
} from "./routes/registry.ts";
export { Review, ReviewFile, ReviewScope } from "./routes/review.ts";
export { RuleList } from "./routes/rules.ts";
export { SavedConversation } from "./routes/saved.ts";
export { TerminalInfo, TerminalOutput, TerminalSize } from "./routes/terminals.ts";
export { Landing, LandingWay } from "./routes/worktrees.ts";

export const contract = {
  agents,
  apps,
  changes: { ...changes, ...review },
  worktrees,
  removed,
  saved,
  editors,
  engines,
  capabilities,
  setup,
  ship,
  servers,
  presets,
  rules,
  integrations,
  registry,
  sources,
  settings,
  providers,
  terminals,
  attachments,
  folder,
  files,
  transcribe,
  accounts,
  exportData,
  checkData,
  events: route("GET", "/events", "Follow changes to chats, servers and settings").output(
    eventIterator(HostEvent),
  ),
  browserLink: route("POST", "/browser-links", "Make a link that opens the app in a browser, once").output(
    z.object({ url: z.string() }),
  ),
};

export type Api = ContractRouterClient<typeof contract>;
