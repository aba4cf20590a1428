export const defaultTimings = {
  /** For each request that an adapter answers without a model. */
  request: 60_000,
  /** For an adapter to end its turn after a Stop, and to leave after its input closes. */
  stop: 3000,
  /** Between two checks that an adapter in mid-turn is alive. */
  heartbeat: 10_000,
  /** Heartbeats without any message, in which time the adapter has not even answered a ping. */
  deafBeats: 6,
  /** Heartbeats without any news of the turn, while no call is running. */
  silentBeats: 60,
  /** Heartbeats without any news after a usage limit, which the engine would wait out however long it lasts. */
  limitBeats: 9,
  /** Before the adapter of a chat with no turn is stopped. */
  idle: 10 * 60_000,
};

export type Timings = typeof defaultTimings;
