// The nodes belong to the frames, so `instanceof` would not know them.
const isElement = (node: Node): node is HTMLElement => node.nodeType === Node.ELEMENT_NODE;

/** By name, and a style by its properties: the order in which they were set means nothing. */
function attributesOf(element: HTMLElement): Map<string, string> {
  const { attributes, style } = element;
  const found = new Map(Array.from(attributes, ({ name, value }) => [name, value]));
  found.delete('style');
  for (const name of style) found.set(`style ${name}`, style.getPropertyValue(name));
  // What a field shows. React copies it to the attribute as well, and Solid does not.
  if (element.matches('input, textarea')) found.set('value', (element as HTMLInputElement).value);
  // React marks a form that has an Action with a script that never runs.
  if (element.matches('form[action^="javascript:"]')) found.delete('action');
  return found;
}

/** Elements and runs of text. Solid keeps a place with a comment or an empty text node, which draws nothing. */
function contentOf(parent: Element): (HTMLElement | string)[] {
  const content: (HTMLElement | string)[] = [];
  for (const node of parent.childNodes) {
    if (isElement(node)) content.push(node);
    else if (node.nodeType === Node.TEXT_NODE && node.nodeValue) {
      const last = content.at(-1);
      if (typeof last === 'string') content[content.length - 1] = last + node.nodeValue;
      else content.push(node.nodeValue);
    }
  }
  return content;
}

const nameOf = ({ localName, classList }: Element) => localName + (classList[0] ? `.${classList[0]}` : '');

/** Says where two trees first differ in tags, attributes or text; undefined if they do not. */
export function findDifference(a: HTMLElement, b: HTMLElement): string | undefined {
  if (a.localName !== b.localName) return `the tag of ${nameOf(a)}`;
  const [ours, theirs] = [attributesOf(a), attributesOf(b)];
  const attribute = [...ours.keys(), ...theirs.keys()].find((name) => ours.get(name) !== theirs.get(name));
  if (attribute) return `${attribute} on ${nameOf(a)}`;

  // Its text is only its first value, which React keeps up to date and Solid does not.
  if (a.localName === 'textarea') return undefined;

  const [children, twins] = [contentOf(a), contentOf(b)];
  if (children.length !== twins.length) return `the children of ${nameOf(a)}`;
  for (const [index, child] of children.entries()) {
    const twin = twins[index];
    if (typeof child === 'object' && typeof twin === 'object') {
      const difference = findDifference(child, twin);
      if (difference) return difference;
    } else if (child !== twin) return `the text of ${nameOf(a)}`;
  }
  return undefined;
}
