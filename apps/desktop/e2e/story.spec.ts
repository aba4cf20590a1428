import { test } from "./desk.ts";
import { story } from "./story.ts";

test("a switch takes a server from the next turn, lasts through a restart, and works by keyboard", story);
