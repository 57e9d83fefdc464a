import { reportLongGames } from './long-games.ts';
import { reportMoveRates } from './move-rates.ts';

reportMoveRates();
reportLongGames();
