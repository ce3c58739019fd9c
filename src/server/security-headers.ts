import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";

const SELF = ["'self'"];
const NONE = ["'none'"];

/** Nothing inline and nothing from another host. */
export const securityHeaders: MiddlewareHandler = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: SELF,
    fontSrc: SELF,
    connectSrc: SELF,
    workerSrc: SELF,
    manifestSrc: SELF,
    baseUri: SELF,
    formAction: SELF,
    frameAncestors: NONE,
  },
  permissionsPolicy: { camera: [], microphone: [], geolocation: [] },
  xFrameOptions: "DENY",
  // Whoever ends TLS sets this: from here it would bind a school's whole domain.
  strictTransportSecurity: false,
  // Browsers log an error for these two on a plain-HTTP classroom network.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});
