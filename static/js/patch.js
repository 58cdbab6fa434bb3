// The edits that make one tree match another, pairing nodes by position. This never moves a node
// and knows nothing of fields, so it is quicker than a morph, and can be worked out ahead of time.

export function editsFor(parent, drawn) {
  const old = [...parent.childNodes];
  const fresh = [...drawn.childNodes];
  return [
    ...fresh.flatMap((node, place) => (old[place] ? nodeEdits(old[place], node) : [() => parent.append(node)])),
    ...old.slice(fresh.length).map((node) => () => node.remove()),
  ];
}

function nodeEdits(old, drawn) {
  if (old.isEqualNode(drawn)) return [];
  if (old.nodeName !== drawn.nodeName || old.id !== drawn.id) return [() => old.replaceWith(drawn)];
  if (old.nodeType !== Node.ELEMENT_NODE) return [() => (old.data = drawn.data)];
  return [...attributeEdits(old, drawn), ...editsFor(old, drawn)];
}

function attributeEdits(old, drawn) {
  const names = new Set([...old.getAttributeNames(), ...drawn.getAttributeNames()]);
  return [...names].flatMap((name) => {
    const value = drawn.getAttribute(name);
    if (value === old.getAttribute(name)) return [];
    return [() => (value === null ? old.removeAttribute(name) : old.setAttribute(name, value))];
  });
}
