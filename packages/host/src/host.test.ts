import { expect, test } from "vitest";
import { openWorld } from "./testing/world.ts";

test("a host starts while its disk is full, shows its chats, and goes on once there is room", async () => {
  const world = await openWorld();
  const id = await world.chat({ message: "before" });
  await world.restart(() =>
    world.sql(`
      update coding_agent set status = 'running';
      create function no_room() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
      create trigger no_room before insert on account execute function no_room();
      create trigger no_room before update on coding_agent execute function no_room();`),
  );
  expect(await world.items(id, "user")).toMatchObject([{ text: "before" }]);
  await expect(world.api.agents.update({ id, title: "New" })).rejects.toThrow("Free some space");

  await world.sql("drop function no_room cascade");
  await world.turn(id);
  expect(await world.items(id, "turn-end")).toMatchObject([{ outcome: "done" }, { outcome: "done" }]);
});
