import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { encode } from "uqr";
import { SITE_ROOT } from "../../ui/links.ts";
import { callApi } from "../shell/api.ts";

const ON_THIS_COMPUTER = /^(localhost|127\..*|\[::1\]|0\.0\.0\.0)$/;

export interface JoinAddress {
  readonly url: URL;
  /** False when only this computer can open it. */
  readonly reachable: boolean;
}

/** The join page's address for other devices. "localhost" would lead a phone to itself. */
export function useJoinAddress(): JoinAddress {
  const address = useSignal<JoinAddress>({ url: new URL("join", SITE_ROOT), reachable: true });
  useEffect(() => {
    if (!ON_THIS_COMPUTER.test(location.hostname)) return;
    const use = ([root]: readonly string[]): void => {
      address.value = { url: new URL("join", root ?? SITE_ROOT), reachable: root !== undefined };
    };
    callApi<{ urls: string[] }>("network").then(
      ({ urls }) => use(urls),
      () => use([]),
    );
  }, []);
  return address.value;
}

export function shortAddress({ url }: JoinAddress): string {
  return url.host + url.pathname;
}

function QrCode({ text }: { text: string }): JSX.Element {
  const { size, data } = encode(text, { border: 3, ecc: "M" });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={`A QR code for ${text}`}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}

/** How to get into a room, or with `pass` into one seat of it. */
export function Invitation({
  address,
  code,
  pass,
}: {
  address: JoinAddress;
  code: string;
  pass?: string;
}): JSX.Element {
  const link = `${address.url}?code=${code}${pass ? `&pass=${pass}` : ""}`;
  return (
    <div class="invitation-card woods">
      <p>
        Go to{" "}
        <a href={link} target="_blank" rel="noopener">
          {shortAddress(address)}
        </a>{" "}
        and type
      </p>
      <p class="room-code">{code}</p>
      {pass && (
        <p>
          with the pass <b class="pass">{pass}</b>
        </p>
      )}
      <QrCode text={link} />
      {!address.reachable && (
        <p class="unreachable">
          Only this computer can join. To let other devices in, stop the server and start it with{" "}
          <code>--host 0.0.0.0</code> (in a clone: <code>npm start -- --host 0.0.0.0</code>). This room will
          still be here.
        </p>
      )}
    </div>
  );
}
