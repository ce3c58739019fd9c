import { expect, test } from "vitest";
import { reachableAddresses, siteUrl } from "./addresses.ts";

const v4 = (address, internal = false) => ({ address, family: "IPv4", internal });

const LAPTOP = {
  lo: [v4("127.0.0.1", true)],
  docker0: [v4("172.17.0.1")],
  eth0: [v4("169.254.3.4")],
  eth1: [v4("203.0.113.9")],
  wlan0: [{ address: "fe80::1", family: "IPv6", internal: false }, v4("192.168.1.23")],
  down: undefined,
};

test.each([
  ["0.0.0.0", ["192.168.1.23", "203.0.113.9", "172.17.0.1"]],
  ["::", ["192.168.1.23", "203.0.113.9", "172.17.0.1"]],
  ["10.0.0.5", ["10.0.0.5"]],
  ["127.0.0.1", []],
  ["localhost", []],
  ["::1", []],
])("a server on %s is reached at %j", (host, addresses) => {
  expect(reachableAddresses(host, LAPTOP)).toEqual(addresses);
});

test("a computer that is on no network has no address to offer", () => {
  expect(reachableAddresses("0.0.0.0", { lo: LAPTOP.lo })).toEqual([]);
});

test("an IPv6 address goes in brackets", () => {
  expect(siteUrl("fd00::5", 3000, "/dice")).toBe("http://[fd00::5]:3000/dice/");
});
