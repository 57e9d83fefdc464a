import type { Route } from '../base/routes.ts';
import { common } from '../messages/en/common.ts';
import type { GameDefinition } from '../play/definition.ts';
import type { AnalysisPage } from './analyse/page.ts';
import type { SetupPage } from './analyse/setup-page.ts';
import type { Features } from './features.ts';
import type { LearnPage } from './learn.ts';
import { problemPage, type PlainPage, type ProblemPage } from './page.ts';
import { openGame } from './play/open.ts';
import { createPlayPage, type PlayPage } from './play/page.ts';
import type { PuzzlePage, TodayPage } from './puzzles/page.ts';
import type { ReplayPage } from './replay/page.ts';

export type Page =
  PlainPage | PlayPage | ReplayPage | AnalysisPage | SetupPage | ProblemPage | TodayPage | PuzzlePage | LearnPage;

/** Opens a page, or gives another address to go to. */
export type Opener = () => Page | string;

function gameOpener(features: Features, definition: GameDefinition, route: Route): Opener {
  // A shared deal may carry its sender's score, which is no part of the game.
  const { beat = '', ...query } = route.query;
  const toBeat = /^\d{1,12}$/.test(beat) ? Number(beat) : undefined;
  return () => {
    const opened = openGame(features, definition, { ...route, query });
    if (typeof opened === 'string' || 'kind' in opened) return opened;
    return createPlayPage(features, definition, opened, toBeat);
  };
}

/** Loads what a route's page needs. A game that is loaded opens at once, so that no key press falls between two pages. */
export function preparePage(features: Features, route: Route): Opener | Promise<Opener> {
  const { games, translate } = features;
  if (route.name === '') return () => ({ kind: 'home' });
  if (route.name === 'today' || route.name === 'puzzles') {
    return import('./puzzles/page.ts').then(({ preparePuzzles }) => preparePuzzles(features, route));
  }
  const taught = route.name === 'learn' && games.find(route.part);
  if (taught)
    return Promise.all([import('./learn.ts'), games.load(taught.id)]).then(
      ([{ createLearnPage }, definition]) =>
        () =>
          createLearnPage(features, definition),
    );
  if (route.name === 'replay')
    return import('./replay/open.ts').then(({ prepareReplay }) => prepareReplay(features, route));
  if (route.name === 'analyse')
    return import('./analyse/open.ts').then(({ prepareAnalysis }) => prepareAnalysis(features, route));

  const game = games.find(route.name);
  if (!game) {
    const { problems } = translate(common);
    return () => problemPage(problems.badLink, problems.unknownGame(route.name.slice(0, 40)));
  }
  const loaded = games.loaded(game.id);
  if (loaded) return gameOpener(features, loaded, route);
  return games.load(game.id).then((definition) => gameOpener(features, definition, route));
}
