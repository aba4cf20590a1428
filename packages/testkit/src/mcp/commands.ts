import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { StubOptions } from "./stub.ts";

export interface ServerCommand {
  command: string;
  args: string[];
}

const { resolve } = createRequire(import.meta.url);
const beside = (file: string) => fileURLToPath(new URL(file, import.meta.url));
const node = (...args: string[]): ServerCommand => ({ command: process.execPath, args });

export function everythingServer(): ServerCommand {
  return node(resolve("@modelcontextprotocol/server-everything/dist/index.js"));
}

export function filesystemServer(folder: string): ServerCommand {
  return node(resolve("@modelcontextprotocol/server-filesystem/dist/index.js"), folder);
}

/** One of the official examples of MCP Apps. */
export function exampleApp(name: "basic-vanillajs" | "budget-allocator" | "system-monitor"): ServerCommand {
  return node(join(dirname(resolve(`@modelcontextprotocol/server-${name}`)), "index.js"), "--stdio");
}

/** A 2025-era stdio server that starts quickly and misbehaves to order. */
export function stubServer(options: StubOptions = {}): ServerCommand {
  return node(beside("stub-main.ts"), JSON.stringify(options));
}

/** The official SDK's server, speaking only 2026-07-28 over stdio. Its tools are those of `createSdkServer`. */
export function modernServer(options: { marker?: string } = {}): ServerCommand {
  return node(beside("modern-main.ts"), JSON.stringify(options));
}
