import { TiletrioGame } from './tiletrio-game.ts';

export { TiletrioGame, type EndDetail, type MoveDetail } from './tiletrio-game.ts';

declare global {
  interface HTMLElementTagNameMap {
    'tiletrio-game': TiletrioGame;
  }
}

// A server has no elements, and a page may load this twice.
if (typeof customElements !== 'undefined' && !customElements.get('tiletrio-game')) {
  customElements.define('tiletrio-game', TiletrioGame);
}
