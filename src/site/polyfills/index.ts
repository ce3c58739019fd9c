/** Each is downloaded only by a browser that lacks what it adds. The build's check reads this list too. */
const POLYFILLS = [
  {
    adds: ["toSorted", "toReversed", "toSpliced", "with"].map((name) => `Array.prototype.${name}`),
    load: () => import("./arrays.ts"),
  },
  { adds: ["Intl.Segmenter"], load: () => import("./segmenter.ts") },
];

export const POLYFILLED = POLYFILLS.flatMap(({ adds }) => adds);

const isMissing = (path: string): boolean =>
  !path.split(".").reduce<object | undefined>((owner, name) => owner && Reflect.get(owner, name), globalThis);

/** Makes up for what this page or worker lacks, and says whether there was anything. */
export async function polyfill(): Promise<boolean> {
  const loads: Promise<unknown>[] = POLYFILLS.filter(({ adds }) => adds.some(isMissing)).map(({ load }) =>
    load(),
  );
  if ("document" in globalThis && !CSS.supports("container-type: size"))
    loads.push(import("./containers.ts").then(({ measureContainers }) => measureContainers()));
  await Promise.all(loads);
  return loads.length > 0;
}
