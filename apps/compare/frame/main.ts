import * as renderer from 'virtual:renderer';
import './frame.css';

Object.assign(window, { renderer });
