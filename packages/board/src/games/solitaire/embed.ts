// What the element loads for this game.
export { default as css } from '../../../styles/games/solitaire.css?inline';
export { createView } from './view.ts';
