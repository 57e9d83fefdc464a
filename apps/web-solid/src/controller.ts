import type { Dialog, Page } from '@tiletrio/shell';
import { createContext } from 'solid-js';

export type Controller = Page | Dialog;

export const ControllerContext = createContext<Controller>();
