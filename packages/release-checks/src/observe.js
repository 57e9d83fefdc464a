/** What this runtime's engine makes of the golden seeds and replays, in the shape of fixtures/golden.json. */
export function observe({ createRng, loadReplay, randomInt }, golden) {
  function observeRng({ seed, bound, draws }) {
    let draw = { rng: createRng(seed) };
    return { seed, bound, draws: draws.map(() => (draw = randomInt(draw.rng, bound)).value) };
  }

  function observeGame({ replay }) {
    const loaded = loadReplay(JSON.stringify(replay));
    if (!loaded.ok) return { replay, error: loaded.error };
    const { session } = loaded;
    const { moveCount, score = null, won, over } = session.state;
    const rewritten = session.toReplay();
    const end = session.game.formatPosition(session.state);
    session.seek(0);
    return { replay: rewritten, start: session.game.formatPosition(session.state), end, moveCount, score, won, over };
  }

  return { rng: golden.rng.map(observeRng), games: golden.games.map(observeGame) };
}
