import { reportEnvRates } from './env-rates.ts';
import { reportLongGames } from './long-games.ts';
import { reportMoveRates } from './move-rates.ts';

reportMoveRates();
reportEnvRates();
reportLongGames();
