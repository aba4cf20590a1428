// Makes the empty database that a first start unpacks.
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { create } from "tar";
import { createFolder, seedName } from "../src/database/folder.ts";

const dist = join(import.meta.dirname, "../dist");
const folder = join(dist, "empty");
await rm(folder, { recursive: true, force: true });
await mkdir(dist, { recursive: true });
await createFolder(folder, undefined, false);
await create({ file: join(dist, seedName), cwd: folder, gzip: true, portable: true }, ["."]);
await rm(folder, { recursive: true });
