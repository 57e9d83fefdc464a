export const keysOf = (device, ...kinds) => [...device.items.keys()].filter((key) => kinds.includes(key.split(':')[1]));

/** The records that have yet to move to the database. */
export const waiting = (device) => keysOf(device, 'shelf', 'result', 'replay', 'accuracy');

export function finishGames(device, tab, count) {
  return Array.from({ length: count }, () => {
    tab.play();
    const game = { id: tab.facts().id, replay: tab.session().toReplay() };
    device.wait(100);
    tab.press('n');
    return game;
  });
}
