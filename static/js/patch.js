// Makes one tree match another, pairing nodes by position. It knows nothing of ids or fields, so
// it is far quicker than a morph, and what it leaves alone need not be laid out or painted again.

export function patch(parent, drawn) {
  const old = [...parent.childNodes];
  const fresh = [...drawn.childNodes];
  fresh.forEach((node, place) => (old[place] ? patchNode(old[place], node) : parent.append(node)));
  for (const node of old.slice(fresh.length)) node.remove();
}

function patchNode(old, drawn) {
  if (old.isEqualNode(drawn)) return;
  if (old.nodeName !== drawn.nodeName) {
    old.replaceWith(drawn);
  } else if (old.nodeType === Node.TEXT_NODE) {
    old.data = drawn.data;
  } else {
    patchAttributes(old, drawn);
    patch(old, drawn);
  }
}

function patchAttributes(old, drawn) {
  for (const name of old.getAttributeNames()) {
    if (!drawn.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const name of drawn.getAttributeNames()) {
    const value = drawn.getAttribute(name);
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}
