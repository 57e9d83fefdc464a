import type { Dialog, Page } from '@tiletrio/shell';
import { createContext, useContext } from 'solid-js';
import { ofKind } from './narrow.ts';

type Controller = Page | Dialog;

export const ControllerContext = createContext<Controller>();

/** The page or dialog that this screen draws. The screen is keyed by it, so it is a plain value. */
export function useController<Kind extends Controller['kind']>(kind: Kind) {
  const controller = ofKind(useContext(ControllerContext), kind);
  if (!controller) throw new Error(`Not within the screen "${kind}".`);
  return controller;
}
