import { isWithin } from '@tiletrio/shell/core/keys';
import { preventFlings } from '@tiletrio/shell/platform/touch';
import * as renderer from 'virtual:renderer';
import './frame.css';

preventFlings();
// Only on the board: a touch anywhere else has to scroll the page.
document.addEventListener('touchstart', (event) => isWithin(event.target, '.stage') || event.stopPropagation());

Object.assign(window, { renderer });
