// The entry of the utility process.
import { headStart } from "@patchbay/host/head-start";

void headStart().then(() => import("./serve-ports.ts"));
