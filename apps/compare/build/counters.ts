import type { Plugin } from 'vite';
import type { AppName } from '../src/apps.ts';

type Edit = readonly [text: string, replacement: string];

/** Control flow: Solid's own, and <Key> from Solid Primitives. */
const CONTROL_FLOW = '[Show, Switch, Match, For, Index, ErrorBoundary, Suspense].includes(Comp) || Comp.name === "Key"';

/** Each edit calls `countRun`, which src/play/runs.ts supplies, at the one place where the framework runs that kind of work. */
const EDITS: Record<AppName, { file: string; edits: readonly Edit[] }> = {
  React: {
    file: 'react-dom/cjs/react-dom-client.production.js',
    edits: [
      [
        'nextRenderLanes = Component(props, secondArg);',
        'countRun("components", Component.name); nextRenderLanes = Component(props, secondArg);',
      ],
      [': context.render())', ': (countRun("components", context.constructor.name), context.render()))'],
      ['lastEffect = create();', 'countRun("effects", finishedWork.type.name); lastEffect = create();'],
    ],
  },
  // A computation belongs to the app's component within which it was made. Control flow is seen through.
  Solid: {
    file: 'solid-js/dist/solid.js',
    edits: [
      ['    owner: Owner,\n    context: Owner ?', '    within,\n    owner: Owner,\n    context: Owner ?'],
      [
        'nextValue = node.fn(value);',
        `countRun(node.pure ? "memos" : "effects", node.within);
         nextValue = runWithin(node.within, () => node.fn(value));`,
      ],
      [
        'function createComponent(Comp, props) {',
        `var within = "";
         function runWithin(name, work) {
           const outer = within;
           within = name;
           try { return work(); } finally { within = outer; }
         }
         function createComponent(Comp, props) {
           if (!/^[A-Z]/.test(Comp.name) || ${CONTROL_FLOW}) return createUncounted(Comp, props);
           countRun("components", Comp.name);
           return runWithin(Comp.name, () => createUncounted(Comp, props));
         }
         function createUncounted(Comp, props) {`,
      ],
    ],
  },
};

/** Makes the framework's production code report what it runs. The build fails if that code has changed. */
export function counters(app: AppName): Plugin {
  const { file, edits } = EDITS[app];
  let wasEdited = false;
  return {
    name: 'tiletrio-counters',
    enforce: 'pre',
    transform(code, id) {
      if (!id.endsWith(file)) return undefined;
      wasEdited = true;
      return edits.reduce((edited, [text, replacement]) => {
        if (edited.split(text).length !== 2) throw new Error(`${file} does not hold "${text}" exactly once.`);
        return edited.replace(text, () => replacement);
      }, code);
    },
    buildEnd(error) {
      if (!error && !wasEdited) throw new Error(`The ${app} app no longer uses ${file}.`);
    },
  };
}
