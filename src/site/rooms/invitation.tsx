import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { encode } from "uqr";
import { SITE_ROOT } from "../../ui/links.ts";
import { callApi } from "../shell/api.ts";
import { useRoom } from "./room-context.ts";

const ON_THIS_COMPUTER = /^(localhost|127\..*|\[::1\]|0\.0\.0\.0)$/;

/** The join page's address for other devices. `reachable` is false when only this computer can open it. */
const address = signal({ url: new URL("join", SITE_ROOT), reachable: true });

/** Asks the server for its address on the network, since "localhost" would lead a phone to itself. */
export async function findJoinAddress(): Promise<void> {
  if (!ON_THIS_COMPUTER.test(location.hostname)) return;
  const { urls } = await callApi<{ urls: string[] }>("network").catch(() => ({ urls: [] }));
  address.value = { url: new URL("join", urls[0] ?? SITE_ROOT), reachable: urls.length > 0 };
}

export function shortAddress(): string {
  return address.value.url.host + address.value.url.pathname;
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
export function Invitation({ pass }: { pass?: string }): JSX.Element {
  const { code } = useRoom().view;
  const link = `${address.value.url}?code=${code}${pass ? `&pass=${pass}` : ""}`;
  return (
    <div class="invitation-card woods">
      <p>
        Go to{" "}
        <a href={link} target="_blank" rel="noopener">
          {shortAddress()}
        </a>{" "}
        and type
      </p>
      <p class="room-code" translate={false}>
        {code}
      </p>
      {pass && (
        <p>
          with the pass{" "}
          <b class="pass" translate={false}>
            {pass}
          </b>
        </p>
      )}
      <QrCode text={link} />
      {!address.value.reachable && (
        <p class="unreachable">
          Only this computer can join. To let other devices in, stop the server and start it with{" "}
          <code>--host 0.0.0.0</code> (in a clone: <code>npm start -- --host 0.0.0.0</code>). This room will
          still be here.
        </p>
      )}
    </div>
  );
}
