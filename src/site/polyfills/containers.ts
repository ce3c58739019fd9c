// Measures containers for a browser without container units. scripts/browsers/unit-fallbacks.ts writes the rules.

function containerSelectors(rules: CSSRuleList): string[] {
  return Array.from(rules).flatMap((rule) => {
    if (rule instanceof CSSStyleRule)
      return rule.style.getPropertyValue("--measured-cqw") ? [rule.selectorText] : [];
    return "cssRules" in rule ? containerSelectors(rule.cssRules as CSSRuleList) : [];
  });
}

function measure(container: HTMLElement): void {
  const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(container);
  const width = container.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
  const height = container.clientHeight - Number.parseFloat(paddingTop) - Number.parseFloat(paddingBottom);
  container.style.setProperty("--measured-cqw", `${width / 100}px`);
  container.style.setProperty("--measured-cqh", `${height / 100}px`);
}

// Measuring can resize a container, which an observer may not do from within its own callback.
const sizes = new ResizeObserver((entries) => {
  for (const { target } of entries) requestAnimationFrame(() => measure(target as HTMLElement));
});
const selectorsOf = new WeakMap<CSSStyleSheet, string[]>();
const found = new WeakSet<HTMLElement>();

function findContainers(): void {
  for (const sheet of Array.from(document.styleSheets)) {
    // A browser extension's style sheet may not be read.
    if (!sheet.href?.startsWith(location.origin)) continue;
    const selectors = selectorsOf.get(sheet) ?? containerSelectors(sheet.cssRules);
    selectorsOf.set(sheet, selectors);
    for (const container of selectors.flatMap((one) =>
      Array.from(document.querySelectorAll<HTMLElement>(one)),
    )) {
      if (found.has(container)) continue;
      found.add(container);
      measure(container);
      sizes.observe(container);
    }
  }
}

export function measureContainers(): void {
  new MutationObserver(findContainers).observe(document.body, { childList: true, subtree: true });
}
