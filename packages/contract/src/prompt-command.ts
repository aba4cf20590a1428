/** The text that runs a server's prompt when a message starts with it. Arguments follow, as in a shell. */
export function promptCommand(server: string, prompt: string): string {
  return `/mcp:${server}:${prompt}`;
}
