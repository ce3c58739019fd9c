import { expect, test } from "vitest";
import { joinRoom } from "../../src/client/index.ts";
import { roomServer } from "../support/rooms.ts";

test("a server's refusal reaches the client with its figures, and a name's braces stay text", async () => {
  const site = await roomServer();
  const [host] = await site.lobby({}, ["{name}"]);
  await expect(joinRoom(site.url, { code: host.code, name: "{name}" })).rejects.toMatchObject({
    code: "name-taken",
    message: expect.stringMatching(/^Someone here is already called "\{name\}"\. /),
    template: expect.stringMatching(/^Someone here is already called \{name\}\. /),
    figures: { name: '"{name}"' },
  });
});
