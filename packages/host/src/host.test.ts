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

test("a chat is stored as running before its message is, so that no crash hides a turn from the next host", async () => {
  const world = await openWorld();
  await world.sql(`
    create function too_soon() returns trigger language plpgsql as $$ begin
      if (select status from coding_agent where id = new.agent_id) = 'idle' then raise disk_full; end if;
      return new;
    end $$;
    create trigger too_soon before insert on transcript_item for each row execute function too_soon();`);
  const id = await world.chat();
  await world.turn(id);
  const [first] = await world.items(id, "user");
  await world.api.agents.rewind({ id, messageId: first.id, message: "other" });
  await world.until(id, "idle");
  expect(await world.items(id, "turn-end")).toMatchObject([{ outcome: "done" }]);
  await world.sql("drop function too_soon cascade");
});
