export const limits = {
  /** Characters in one message from a person. */
  message: 1_000_000,
  /** Bytes in one HTTP body or WebSocket frame. */
  body: 8 * 1024 * 1024,
  /** Bytes in one attached file, or one recording. */
  attachment: 5 * 1024 * 1024,
  attachmentsPerMessage: 10,
  /** Bytes in a server's bundle, and in what it unpacks to. */
  bundle: 300 * 1024 * 1024,
  unpackedBundle: 1024 * 1024 * 1024,
  bundleFiles: 100_000,
  title: 200,
  serverId: 64,
  disabledServers: 256,
  capabilityId: 300,
  /** Capabilities named in one write. */
  switches: 2000,
  /** For one server in one chat. */
  disabledTools: 2000,
  toolName: 500,
  presets: 100,
  presetName: 60,
  /** Named ones, for one server. */
  signIns: 20,
  signInName: 60,
  page: 500,
  /** In one chat. */
  terminals: 10,
  /** Lines that a terminal keeps above its screen. */
  scrollback: 5000,
  /** Characters of JSON that an app can send in one call, and that are kept of the result that it shows. */
  appData: 2_000_000,
  /** Characters in one rule. */
  rule: 2000,
  /** In one list. */
  rules: 2000,
  /** Characters of what to do in place of a denied call. */
  instead: 8000,
} as const;
