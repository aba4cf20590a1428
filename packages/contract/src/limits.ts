export const limits = {
  /** Characters in one message from a person. */
  message: 1_000_000,
  /** Bytes in one HTTP body or WebSocket frame. */
  body: 8 * 1024 * 1024,
  /** Bytes in one attached file, or one recording. */
  attachment: 5 * 1024 * 1024,
  attachmentsPerMessage: 10,
  title: 200,
  serverId: 64,
  disabledServers: 256,
  page: 500,
} as const;
