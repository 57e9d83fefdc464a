export const EVERY_MUTATION = { subtree: true, childList: true, attributes: true, characterData: true };

/** One for each attribute or text written, and for each node put in or taken out. */
export const countMutations = (records: readonly MutationRecord[]): number =>
  records.reduce((sum, record) => sum + Math.max(1, record.addedNodes.length + record.removedNodes.length), 0);

/** The elements still in the page that were added, or had an attribute or their text written. */
export function touchedElements(records: readonly MutationRecord[]): Element[] {
  const nodes = records.flatMap((record) => (record.type === 'childList' ? [...record.addedNodes] : [record.target]));
  const elements = nodes.map((node) => (node.nodeType === Node.ELEMENT_NODE ? (node as Element) : node.parentElement));
  return [...new Set(elements)].filter((touched): touched is Element => touched?.isConnected === true);
}
