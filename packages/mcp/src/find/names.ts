const generic = /^(mcp|server|mcp-server|remote|api)?$/;

/** A short name for "namespace/name", or a bundle's, that `isTaken` does not hold. */
export async function freeName(full: string, isTaken: (name: string) => Promise<boolean>): Promise<string> {
  const slug = (text = "") =>
    text
      .toLowerCase()
      .replace(/[^a-z\d]+/g, "-")
      .slice(0, 28)
      .replace(/^-|-$/g, "");
  const [own, namespace] = full.split("/").reverse();
  const publisher = slug(namespace?.split(".").at(-1));
  const short = slug(own?.replace(/^(mcp[-_]server|server|mcp)[-_]|[-_](mcp[-_]server|mcp)$/gi, ""));
  const first = generic.test(short) ? publisher || "server" : short;
  const second = publisher && publisher !== first ? `${publisher}-${first}` : `${first}-mcp`;
  for (let count = 0; ; count++) {
    const name = [first, second][count] ?? `${second}-${count}`;
    if (!(await isTaken(name))) return name;
  }
}
