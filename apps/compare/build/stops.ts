import type { AppName } from '../src/apps.ts';

/** What to say of an app, and for each file to show, words that occur in each piece of it. */
type Side = readonly [remark: string, cues: Readonly<Record<string, readonly string[]>>];

export const STOPS: readonly ({ title: string } & Record<AppName, Side>)[] = [
  {
    title: 'Props and children',
    React: [
      'Props are plain values, so they can be taken apart. New ones run the function again.',
      { 'controls/Blank.tsx': ['function Blank'] },
    ],
    Solid: [
      'The function runs once. A prop that can change is a getter, so props are read where they are used.',
      { 'controls/Blank.tsx': ['function Blank'] },
    ],
  },
  {
    title: 'Local state',
    React: [
      'A new state runs the function again, so plain values follow it.',
      { 'controls/CopyButton.tsx': ['[outcome,', 'const isCopied'] },
    ],
    Solid: [
      'What follows a signal has to be a function too.',
      { 'controls/CopyButton.tsx': ['[outcome,', 'const isCopied'] },
    ],
  },
  {
    title: 'State from outside',
    React: ['A hook subscribes, and a change runs the component again.', { 'useStore.ts': ['function useStore'] }],
    Solid: [
      'from() makes a signal of a subscription, and a change runs only what reads it. What a server sends whole goes into a store.',
      { 'useStore.ts': ['function useStore'], 'createReconciled.ts': ['createStore(', 'createComputed('] },
    ],
  },
  {
    title: 'Lists',
    React: [
      'An ordinary map makes every element again, and keys match them to their nodes.',
      { 'board/Board.tsx': ['<div aria-hidden'] },
    ],
    Solid: [
      'Solid’s own <For> matches items by reference. A piece that moved is a new object, so <Key>, from Solid Primitives, matches by id.',
      { 'board/Shapes.tsx': ['<For'], 'board/Board.tsx': ['<Key each={scene().sprites}'] },
    ],
  },
  {
    title: 'Effects',
    React: ['An effect lists what it depends on.', { 'screens/data/ImportOutcome.tsx': ['scrollIntoView'] }],
    Solid: [
      'An effect depends on whatever it reads, so a memo narrows that to the phase.',
      { 'screens/data/ImportOutcome.tsx': ['const phase', 'scrollIntoView'] },
    ],
  },
  {
    title: 'Refs',
    React: [
      'A ref is an object that holds the node, or a function that returns its own clean-up.',
      {
        'screens/data/ImportOutcome.tsx': ['const element', 'ref={element}'],
        'screens/games/GameRows.tsx': ['ref={'],
      },
    ],
    Solid: [
      'A ref is a variable that the compiler assigns, or a function, which cleans up with onCleanup.',
      {
        'screens/data/ImportOutcome.tsx': ['let element', 'ref={element}'],
        'screens/games/GameRows.tsx': ['ref={'],
      },
    ],
  },
  {
    title: 'Context',
    React: [
      'The context is its own provider, and use() reads it.',
      { 'useShell.ts': ['createContext<', 'use(ShellContext)'], 'App.tsx': ['value={shell}'] },
    ],
    Solid: [
      'The context has a Provider, and useContext() reads it once, as the component is made.',
      { 'useShell.ts': ['createContext<', 'useContext(ShellContext)'], 'App.tsx': ['value={shell}'] },
    ],
  },
  {
    title: 'Async data',
    React: [
      'A lazy component suspends until its code has come, and a deferred value keeps the last one on show meanwhile.',
      { 'lazy.tsx': ['function Lazy'] },
    ],
    Solid: [
      'A lazy component waits for its code under the nearest <Suspense>, and a resource holds the last page meanwhile.',
      {
        'Pages.tsx': ['const PlayScreen', 'createResource<'],
        'frame/Boundary.tsx': ['<Suspense'],
      },
    ],
  },
  {
    title: 'Error boundaries',
    React: [
      'Only a class can catch what its children throw.',
      { 'frame/Boundary.tsx': ['getDerivedStateFromError', 'componentDidCatch', 'render()'] },
    ],
    Solid: [
      'It is a component of Solid’s own, whose fallback is given the error and a way to try again.',
      { 'frame/Boundary.tsx': ['<ErrorBoundary'] },
    ],
  },
  {
    title: 'Forms',
    React: [
      'An Action is given the form’s data, and what it returns is the next state.',
      { 'screens/scores/NameForm.tsx': ['useActionState(', 'action={submit}'] },
    ],
    Solid: [
      'Submitting is the browser’s own event. The handler reads the field and sets a signal.',
      { 'screens/scores/NameForm.tsx': ['[problem,', 'function submit', 'onSubmit={submit}'] },
    ],
  },
];
