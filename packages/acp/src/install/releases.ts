import type { ExternalEngineName } from "@patchbay/contract";

export interface Release {
  /** Of the engine itself. */
  version: string;
  /** Exact versions, the adapter's first. */
  packages: [name: string, version: string][];
  /** Matches the package with this platform's binary. It is optional to npm, which passes over a failed download. */
  binary: string;
  /** About how much it takes on disk. */
  bytes: number;
}

/** Suppression rests on what these very versions were seen to do. Run the `engines` tests after changing one. */
export const releases: Record<ExternalEngineName, Release> = {
  "claude-code": {
    version: "2.1.318",
    packages: [["@agentclientprotocol/claude-agent-acp", "0.101.0"]],
    binary: "@anthropic-ai/claude-agent-sdk-*",
    bytes: 390_000_000,
  },
  codex: {
    version: "0.172.0",
    packages: [
      ["@agentclientprotocol/codex-acp", "2.13.0"],
      // The adapter takes it by a range.
      ["@openai/codex", "0.172.0"],
    ],
    binary: "@openai/codex-*",
    bytes: 465_000_000,
  },
};

export const oldestNode = 22;
