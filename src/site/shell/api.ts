import { SITE_ROOT } from "../../ui/links.ts";

interface Call {
  readonly method?: string;
  readonly token?: string;
  readonly body?: unknown;
}

/** Calls our own server. A failure's message is fit to show. */
export async function callApi<Result>(path: string, { method, token, body }: Call = {}): Promise<Result> {
  const headers: HeadersInit = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(new URL(`api/${path}`, SITE_ROOT), {
    method,
    headers,
    body: JSON.stringify(body),
  }).catch(() => undefined);
  const answer: (Result & { error?: { message: string } }) | undefined = await response
    ?.json()
    .catch(() => undefined);
  if (response?.ok && answer) return answer;
  throw new Error(
    answer?.error?.message ?? "The server is not answering. Check your connection, then try again.",
  );
}
