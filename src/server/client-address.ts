import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import proxyAddress from "proxy-addr";
import { Refusal } from "../engine/refusal.ts";

export type AddressOf = (request: IncomingMessage) => string;

/** An IPv6 network hands out its last 64 bits freely, so all of it counts as one address. */
function networkOf(address: string): string {
  const parsed = ipaddr.process(address);
  return "parts" in parsed ? `${new ipaddr.IPv6(parsed.parts.fill(0, 4))}/64` : String(parsed);
}

function compile(proxies: readonly string[]): ReturnType<typeof proxyAddress.compile> {
  try {
    return proxyAddress.compile([...proxies]);
  } catch (error) {
    throw new Refusal<"bad-proxy">(
      "bad-proxy",
      `A trusted proxy must be an address, a range such as 10.0.0.0/8, or "loopback" (${(error as Error).message}).`,
    );
  }
}

/** Whom a request's limits are counted against. X-Forwarded-For is believed only as far as these proxies wrote it. */
export function clientAddresses(trustedProxies: readonly string[]): AddressOf {
  const isTrusted = compile(trustedProxies);
  return (request) => {
    const address = proxyAddress.all(request, isTrusted).findLast((hop) => hop && ipaddr.isValid(hop));
    return address === undefined ? "" : networkOf(address);
  };
}
