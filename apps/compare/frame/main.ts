import { preventFlings } from '@tiletrio/ui/touch';
import * as renderer from 'virtual:renderer';
import './frame.css';

preventFlings();
// Only on the board: a touch anywhere else has to scroll the page.
document.addEventListener(
  'touchstart',
  (event) => (event.target as Element).closest('.stage') || event.stopPropagation(),
);

Object.assign(window, { renderer });
