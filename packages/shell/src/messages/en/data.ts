import type { Refusal } from '@tiletrio/engine/core';
import type { Day } from '../../base/days.ts';
import { section } from '../section.ts';
import { number, plural, sentence } from './format.ts';
import { pastDate } from './games.ts';

const size = (bytes: number) =>
  bytes < 1e6 ? `${number(Math.ceil(bytes / 1000))} kB` : `${number(Math.round(bytes / 1e5) / 10)} MB`;

export const data = section('data', {
  games: 'Games',
  space: 'Space used',
  size,
  lastExport: 'Last export',
  exportedAt: (time: number | undefined, today: Day) => (time === undefined ? 'Never' : pastDate(time, today)),
  unknown: '–',
  export: 'Export all data',
  exportNote:
    'One file holds your games, bests, streaks, settings and the keys to your name and clubs. Keep it to yourself.',
  exported: (name: string) => `Exported as ${name}.`,
  import: 'Import a data file',
  importNote: 'An import only adds. Your games and better scores stay, and each setting takes your later choice.',
  safety: {
    kept: 'This browser has agreed to keep your data until you clear it.',
    clearable: 'This browser may clear your data if the device runs short of space.',
    declined: 'This browser would not promise to keep your data. Install Tiletrio, or export now and then.',
    backedUp: 'This browser erases a site’s data after a week away, but the backup brings yours back.',
    dropped:
      'This browser deletes a site’s data after seven days without a visit, unless the site is installed. Export your data, add Tiletrio to your Home Screen or Dock, and import it there.',
    emptied: 'This browser has erased your earlier data. If you have an export, import it to bring that back.',
    outOfReach: 'Your earlier games cannot be read just now, so an export would leave them out. Reloading may help.',
  },
  askToKeep: 'Ask it not to',
});

export const importing = section('importing', {
  phases: { idle: '', working: 'Importing…', done: 'Imported', refused: 'Nothing was imported' },
  noneNew: 'The file has no game that is new here.',
  added: (count: number) => plural(count, { one: '# game was added.', other: '# games were added.' }),
  continued: (count: number) =>
    plural(count, {
      one: '# game goes on from where you left it on the other device.',
      other: '# games go on from where you left them on the other device.',
    }),
  putAside: (count: number) =>
    plural(count, {
      one: '# game is put aside in Your games, because you have another in play.',
      other: '# games are put aside in Your games, because you have others in play.',
    }),
  skipped: (count: number) =>
    plural(count, { one: '# damaged game was left out.', other: '# damaged games were left out.' }),
  merged: 'Where two best scores differ, the better one is kept.',
  see: 'See your games',
  refusals: {
    tooLarge: 'The file is larger than 256 MB.',
    unreadable: 'The file could not be read.',
    notUtf8: 'The file is not in UTF-8. Save it as UTF-8 and try again.',
    notJson: 'The file is not valid JSON. It may have been cut short.',
    isReplay: 'The file is a replay. Open it with “Open a replay”.',
    notExport: 'The file is not a Tiletrio export.',
    newer: 'The file is from a newer version of Tiletrio.',
    noSpace: 'This browser’s storage is blocked, or has no space for it. Free some space and try again.',
    outdated: 'A newer Tiletrio is open in another tab. Reload this one and try again.',
    noDatabase: 'Your earlier games cannot be read just now. Reload and try again.',
  },
  damaged: (place: string) => `The file is damaged at ${place}.`,
  damagedGames: (count: number) =>
    plural(count, { one: '# game in the file is damaged.', other: '# games in the file are damaged.' }),
  skipDamaged: 'Import the rest',
});

export const opening = section('opening', {
  note: 'Watch and review a game that someone shared, or one that you saved.',
  link: 'Paste a link',
  open: 'Open',
  file: 'Choose a replay file',
  states: {
    idle: '',
    opening: 'Opening…',
    neither: 'That is neither a Tiletrio link nor a replay.',
    tooLarge: 'That file is too large to be a replay.',
    unreadable: 'That file could not be read.',
    notUtf8: 'The file is not in UTF-8. Save it as UTF-8 and try again.',
    export: 'That is an export of all a player’s data, not a replay. Importing it adds to what is here.',
  },
  badReplay: (error: Refusal) => `That cannot be opened. ${sentence(error.message)}`,
  import: 'Import it',
});
