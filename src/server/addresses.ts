import { isIPv6 } from "node:net";
import type { NetworkInterfaceInfo } from "node:os";

type Interfaces = Readonly<
  Record<string, readonly Pick<NetworkInterfaceInfo, "address" | "family" | "internal">[] | undefined>
>;

const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tap|wg|tailscale|zt|bridge|vEthernet|VMware|VirtualBox)/i;
const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;
const SELF_ASSIGNED = /^169\.254\./;

export function listensEverywhere(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}

function isLoopback(host: string): boolean {
  return host === "localhost" || host === "::1" || host.startsWith("127.");
}

/** The addresses at which other devices may reach a server on `host`, the likeliest first. */
export function reachableAddresses(host: string, interfaces: Interfaces): string[] {
  if (!listensEverywhere(host)) return isLoopback(host) ? [] : [host];
  return Object.entries(interfaces)
    .flatMap(([name, infos = []]) =>
      infos
        .filter(
          ({ family, internal, address }) => family === "IPv4" && !internal && !SELF_ASSIGNED.test(address),
        )
        .map(({ address }) => ({
          address,
          rank: (VIRTUAL.test(name) ? 2 : 0) + (PRIVATE.test(address) ? 0 : 1),
        })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}

export function siteUrl(host: string, port: number, basePath: string): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}${basePath}/`;
}
