import { t } from "@lingui/core/macro";
import { i18n } from "#i18n";

const fixed = (amount: number, digits: number) =>
  i18n.number(amount, { minimumFractionDigits: digits, maximumFractionDigits: digits, useGrouping: false });

export function formatTokens(count: number): string {
  return i18n.number(count, { notation: "compact", maximumFractionDigits: 1 }).replace("K", "k");
}

export function formatDuration(ms: number): string {
  const [minutes, seconds] = [
    Math.floor(Math.round(ms / 1000) / 60),
    ms < 9950 ? fixed(Math.max(0.1, ms / 1000), 1) : Math.round(ms / 1000) % 60,
  ];
  return minutes === 0 ? t`${seconds} s` : t`${minutes} min ${seconds} s`;
}

export function formatCost(dollars: number): string {
  const price = i18n.number(Math.max(dollars, 0.01), { style: "currency", currency: "USD" });
  return dollars < 0.005 ? `<${price}` : price;
}

export function formatBytes(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 1000 * 1024 ? `${Math.round(bytes / 1024)} kB` : `${fixed(bytes / 2 ** 20, 1)} MB`;
}

const MINUTES = [
  ["year", 525_600],
  ["week", 10_080],
  ["day", 1440],
  ["hour", 60],
  ["minute", 1],
] as const;

export function formatAge(time: string, now: number): string {
  const minutes = (now - Date.parse(time)) / 60_000;
  const [unit, size] = MINUTES.find(([, each]) => minutes >= each) ?? [];
  return size
    ? i18n.number(Math.floor(minutes / size), { style: "unit", unit, unitDisplay: "narrow" })
    : t`now`;
}

/** The host may run on another platform than the page, so both separators count. */
export function folderName(path: string): string {
  return path.split(/[\\/]/).findLast(Boolean) ?? path;
}
