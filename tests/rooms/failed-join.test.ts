import { expect, onTestFinished, test, vi } from "vitest";
import { Channel } from "../../src/client/channel.ts";
import { joinRoom } from "../../src/client/index.ts";
import { socketLink } from "../../src/client/link.ts";
import { outcomeOf, roomServer } from "../support/rooms.ts";

test("a join that fails on the device gives its seat and its name back", async () => {
  const site = await roomServer();
  const host = await site.host();
  const fault = vi.spyOn(Channel.prototype, "catchUpLocally").mockRejectedValueOnce(new Error("A fault."));
  onTestFinished(() => fault.mockRestore());
  await expect(site.join(host, "Ana")).rejects.toThrow("A fault.");
  expect((await site.join(host, "Ana")).view.you.seat).toBe(0);
});

test("a second try at a join whose answer was lost finds the same seat", async () => {
  const site = await roomServer();
  const host = await site.host();
  const seated = vi.fn();
  // The request arrives, even if the device has given up by then, and nothing comes back.
  const deaf = (listener) => {
    const link = socketLink(site.url, "00")({ onUp() {}, onDown() {}, onPush() {} });
    onTestFinished(() => link.close());
    queueMicrotask(listener.onUp);
    return { request: (request) => new Promise(() => link.request(request).then(seated)), close() {} };
  };
  expect(await outcomeOf(joinRoom(deaf, { code: host.code, name: "Ana", patience: 1 }))).toBe("unreachable");
  await expect.poll(() => seated.mock.calls.length).toBe(1);
  expect((await site.join(host, "Ana")).view.you.seat).toBe(0);
});
