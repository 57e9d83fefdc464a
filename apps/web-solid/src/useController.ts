import { useContext } from 'solid-js';
import { ControllerContext, type Controller } from './controller.ts';
import { ofKind } from './narrow.ts';

/** The page or dialog that this screen draws. The screen is keyed by it, so it is a plain value. */
export function useController<Kind extends Controller['kind']>(kind: Kind) {
  const controller = ofKind(useContext(ControllerContext), kind);
  if (!controller) throw new Error(`Not within the screen "${kind}".`);
  return controller;
}
