import { expect, test } from "vitest";
import { clientAddresses } from "./client-address.ts";

test.each([
  [[], "10.0.0.1", "192.0.2.7", "10.0.0.1"],
  [["10.0.0.1"], "10.0.0.1", "192.0.2.7", "192.0.2.7"],
  [["10.0.0.1"], "10.0.0.2", "192.0.2.7", "10.0.0.2"],
  [["10.0.0.0/8"], "::ffff:10.0.0.1", "198.51.100.1, 192.0.2.7, 10.0.0.2", "192.0.2.7"],
  [["loopback"], "127.0.0.1", "nonsense", "127.0.0.1"],
  [[], "::ffff:192.0.2.7", undefined, "192.0.2.7"],
  [[], "2001:db8:1:2:3:4:5:6", undefined, "2001:db8:1:2::/64"],
  [["loopback"], undefined, undefined, ""],
])(
  "trusting %j, a request from %s forwarded for %s counts as %s",
  (proxies, remoteAddress, forwarded, address) => {
    const request = { socket: { remoteAddress }, headers: { "x-forwarded-for": forwarded } };
    expect(clientAddresses(proxies)(request)).toBe(address);
  },
);
