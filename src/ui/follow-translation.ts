// A browser's translator swaps text nodes for nodes of its own, and Preact goes on writing to the ones that left.
// So each is put back, blank, beside its translation. When Preact next changes anything in that element, the
// translation is taken out and the blanks get their words back, which the browser then translates afresh.
import { options } from "preact";

/** An element whose text has been translated. */
interface Translated {
  /** Its children, as Preact left them. */
  readonly own: readonly Node[];
  readonly words: Map<Text, string>;
  /** The translator's nodes. */
  added: readonly ChildNode[];
}

const translated = new WeakMap<Node, Translated>();

/** Works out what an element held before these changes, by undoing them. */
function before(changes: readonly MutationRecord[], element: Element): Translated {
  let own: Node[] = [...element.childNodes];
  const oldText = new Map<Node, string | null>();
  for (const { target, addedNodes, removedNodes, previousSibling, oldValue } of [...changes].reverse()) {
    oldText.set(target, oldValue);
    if (target !== element) continue;
    own = own.filter((child) => ![...addedNodes].includes(child));
    own.splice(previousSibling ? own.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  const texts = own.filter((child) => child instanceof Text);
  return { own, words: new Map(texts.map((text) => [text, oldText.get(text) ?? text.data])), added: [] };
}

function showOriginal(element: Node): void {
  const held = translated.get(element);
  translated.delete(element);
  for (const node of held?.added ?? []) node.remove();
  for (const [text, words] of held?.words ?? []) text.data = words;
}

function putBackBlanks(element: Element, held: Translated): void {
  const { own, words } = held;
  if (words.size === 0) return;
  translated.set(element, held);
  const isAway = (child: Node): boolean => child.parentNode !== element;
  if (own.some((child) => child instanceof Element && isAway(child))) {
    // An element cannot be left blank as text can, so a sentence that loses one stays in English.
    element.setAttribute("translate", "no");
    element.replaceChildren(...own);
    showOriginal(element);
    return;
  }
  let next: Node | null = null;
  for (const child of [...own].reverse()) {
    if (child instanceof Text && isAway(child)) {
      // It may have been moved into the translation, rather than dropped.
      child.replaceWith(child.data);
      child.data = "";
      element.insertBefore(child, next);
    }
    next = child;
  }
  const added = [...element.childNodes].filter((child) => !own.includes(child));
  // The translator takes its nodes away when the reader asks for the original.
  if (added.length === 0 && held.added.length > 0) showOriginal(element);
  held.added = added;
}

function afterPreact(changes: readonly MutationRecord[]): void {
  const elements = changes.map(({ target }) => {
    if (!(target instanceof Text) || !target.parentNode) return target;
    translated.get(target.parentNode)?.words.delete(target);
    return target.parentNode;
  });
  elements.forEach(showOriginal);
}

function afterOthers(changes: readonly MutationRecord[]): void {
  const targets = new Set(changes.map(({ target }) => target));
  for (const target of targets)
    if (target instanceof Element) putBackBlanks(target, translated.get(target) ?? before(changes, target));
  // A signal that is shown as text writes to its node without a render.
  afterPreact(changes.filter(({ oldValue }) => oldValue === ""));
}

/** Keeps a page that the browser has translated up to date. Call it once the page is first drawn. */
export function followTranslation(app: Element): void {
  const settle = (handle: typeof afterOthers, changes = observer.takeRecords()): void => {
    handle(changes);
    observer.takeRecords();
  };
  const observer: MutationObserver = new MutationObserver((changes) => settle(afterOthers, changes));
  observer.observe(app, { subtree: true, childList: true, characterDataOldValue: true });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      settle(afterOthers);
      render();
      settle(afterPreact);
    });
}
