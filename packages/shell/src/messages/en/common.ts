import { boardMessages } from '@tiletrio/board';
import type { Refusal } from '@tiletrio/engine/core';
import { section } from '../section.ts';
import { day, moves, number, points, sentence } from './format.ts';

export const board = section('board', boardMessages);

export const common = section('common', {
  product: 'Tiletrio',
  titles: { '2048': '2048', 'colour-sort': 'Colour Sort', solitaire: '2048 Solitaire' },
  number,
  scores: { points, moves },
  modes: {
    classic: 'Classic',
    random: 'Random',
    relaxed: 'Relaxed',
    sprint: 'Sprint',
    custom: 'Custom',
    link: 'From a link',
    practice: 'Practice',
    drill: 'Drill',
    size: (size: number) => `${size}×${size}`,
    level: (level: number) => `Level ${level}`,
    daily: (date: string) => `Daily, ${day(date)}`,
  },
  home: 'All games',
  menu: 'Menu',
  close: 'Close',
  dismiss: 'Dismiss',
  game: 'Game',
  apps: { react: 'React', solid: 'Solid' },
  switchTo: (app: string) => `Switch to ${app}`,
  pages: { today: 'Today', puzzles: 'Puzzles' },
  dialogs: {
    menu: 'Menu',
    modes: 'Modes',
    help: 'How to play',
    share: 'Share',
    open: 'Open a replay',
    games: 'Your games',
    stats: 'Statistics',
    coach: 'Coach',
    scores: 'Leaderboards',
    club: 'Clubs',
    settings: 'Settings',
    data: 'Export and import',
    devices: 'Backup and devices',
  },
  problems: {
    badLink: 'This link does not work',
    unknownGame: (name: string) => `There is no game called “${name}”.`,
    unknownMode: (name: string) => `This game has no mode called “${name}”.`,
    modeAndOptions: 'A link names either a mode or options, not both.',
    badTimeLimit: 'A time limit is a whole number of seconds, up to a day.',
    refused: (error: Refusal) => sentence(error.message),
    notLoaded: 'This page did not load',
    checkConnection: 'A part of the app did not load. Check your connection.',
    fault: 'Tiletrio has a fault',
    faultDetail: (detail: string) => `This is an error in the program: ${detail}.`,
    untouched: 'Your saved games are untouched.',
    retry: 'Try again',
  },
});
