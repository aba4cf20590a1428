export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });

export function formatTokens(count: number): string {
  return compact.format(count).replace("K", "k");
}

export function formatDuration(ms: number): string {
  if (ms < 9950) return `${Math.max(0.1, ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

export function formatCost(dollars: number): string {
  return dollars < 0.005 ? "<$0.01" : `$${dollars.toFixed(2)}`;
}

export function formatBytes(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 1000 * 1024 ? `${Math.round(bytes / 1024)} kB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

const MINUTES = [
  ["y", 525_600],
  ["mo", 43_200],
  ["w", 10_080],
  ["d", 1440],
  ["h", 60],
  ["m", 1],
] as const;

export function formatAge(time: string, now: number): string {
  const minutes = (now - Date.parse(time)) / 60_000;
  const unit = MINUTES.find(([, size]) => minutes >= size);
  return unit ? `${Math.floor(minutes / unit[1])}${unit[0]}` : "now";
}

/** The host may run on another platform than the page, so both separators count. */
export function folderName(path: string): string {
  return path.split(/[\\/]/).findLast(Boolean) ?? path;
}
