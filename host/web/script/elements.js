// Makes elements, and patches those on the page to match, so that they keep their focus, scroll and motion.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} selector A tag and its classes, as in `ul.menu`.
 * @param {Attributes} attributes Those that are null are left out.
 * @param {(Node | string)[]} children A string is text, never markup.
 */
export function make(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children.filter(Boolean));
  return element;
}

/**
 * Gives `parent` these children. One that it has is kept if its tag, class and `data-key` are the same.
 * @param {Node} parent
 * @param {Node[]} children
 */
export function patch(parent, children) {
  const [before, after] = [byKey([...parent.childNodes]), byKey(children)];
  for (const [key, old] of before) {
    if (!after.has(key)) parent.removeChild(old);
  }
  /** @type {Node | null} */
  let next = parent.firstChild;
  for (const [key, fresh] of after) {
    const old = before.get(key);
    if (old && !old.isEqualNode(fresh)) update(old, fresh);
    if (old && old === next) next = old.nextSibling;
    else parent.insertBefore(old ?? fresh, next);
  }
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (old instanceof Element && fresh instanceof Element) {
    for (const name of old.getAttributeNames()) {
      // That one is the browser's, on a dialog.
      if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
    }
    for (const { name, value } of fresh.attributes) {
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
    patch(old, [...fresh.childNodes]);
  } else {
    old.nodeValue = fresh.nodeValue;
  }
}

/**
 * Those that are alike are told apart by their order.
 * @param {Node[]} nodes
 */
function byKey(nodes) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return new Map(
    nodes.map((node) => {
      const kind =
        node instanceof HTMLElement ? `${node.tagName} ${node.className} ${node.dataset.key}` : node.nodeName;
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      return [`${counts.get(kind)} ${kind}`, node];
    }),
  );
}
