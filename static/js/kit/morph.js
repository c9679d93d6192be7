// Brings the page in line with a new fragment in place, so that focus, a phone's keyboard and
// half-typed words survive. An element with data-keep is left alone while that value stays the
// same, and is replaced whole when it changes.

export function morph(current, fresh) {
  const focused = document.activeElement;
  morphChildren(current, fresh);
  if (focused && !focused.isConnected) {
    const heir = document.getElementById(focused.id) ?? current.querySelector("[data-focus]");
    (heir ?? current).focus({ preventScroll: true });
  }
}

const keyOf = (node) => `${node.nodeName}#${node.id ?? ""}/${node.dataset?.keep ?? ""}`;

function holdsInput(node) {
  const selector = "input, [data-keep], [open], :focus";
  return node instanceof Element && (node.matches(selector) || node.querySelector(selector));
}

function morphChildren(current, fresh) {
  let next = current.firstChild;
  const waiting = [...fresh.childNodes];
  const mustStay = (node) => holdsInput(node) && waiting.some((one) => keyOf(one) === keyOf(node));
  while (waiting.length) {
    const wanted = waiting.shift();
    // Text only ever matches in place, or it could skip an element that has to stay.
    let found = next;
    while (found && wanted instanceof Element && keyOf(found) !== keyOf(wanted)) {
      found = mustStay(found) ? null : found.nextSibling;
    }
    if (found && keyOf(found) === keyOf(wanted)) {
      removeBetween(next, found);
      next = found.nextSibling;
      morphNode(found, wanted);
    } else {
      current.insertBefore(wanted, next);
    }
  }
  removeBetween(next, null);
}

function removeBetween(first, end) {
  while (first !== end) {
    const following = first.nextSibling;
    first.remove();
    first = following;
  }
}

function morphNode(node, fresh) {
  if (!(node instanceof Element)) {
    if (node.nodeValue !== fresh.nodeValue) node.nodeValue = fresh.nodeValue;
    return;
  }
  if (node.dataset.keep) return;
  for (const name of node.getAttributeNames()) {
    // The player, not the server, opens and closes things.
    if (name !== "open" && !fresh.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name !== "open" && node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  morphChildren(node, fresh);
}
