// What a player has done: games, scores, statistics, and their export.
import { dayAt, type Day } from '../../base/days.ts';
import type { Catalogue } from '../catalogue.ts';
import { counted, date, moves, number, percent, plural, points, refused } from './format.ts';

const games = (count: number) => counted(count, 'partida', 'partidas');
const scoreIn = (unit: 'points' | 'moves', score: number) => ({ points, moves })[unit](score);
const holds = (name: string, rank: number) => `${name} ocupa el puesto ${number(rank)}`;

const pastDate = (time: number, today: Day) =>
  date(time, {
    day: 'numeric',
    month: 'short',
    year: dayAt(time).startsWith(today.slice(0, 4)) ? undefined : 'numeric',
  });

const OPTIONS: Record<string, string> = {
  size: 'tamaño',
  rows: 'filas',
  columns: 'columnas',
  walls: 'muros',
  fours: '% de cuatros',
  target: 'objetivo',
  colours: 'colores',
  height: 'altura',
  helpers: 'auxiliares',
  discards: 'descartes',
  moveLimit: 'máx. de jugadas',
  upcoming: 'próximas cartas',
};

export const records = {
  games: {
    game: 'Juego',
    state: 'Estado',
    allGames: 'Todos los juegos',
    anyState: 'Todas',
    states: { playing: 'En curso', putAside: 'Apartada', finished: 'Terminada' },
    outcomes: { won: 'Ganada', lost: 'Perdida', autoPlayed: 'Automática' },
    assisted: 'Con ayuda',
    date: pastDate,
    count: games,
    name: (game, mode) => `${game} · ${mode}`,
    actions: { continue: 'Seguir', bringBack: 'Recuperar', watch: 'Ver', noReplay: 'Sin grabar', undo: 'Deshacer' },
    delete: 'Borrar',
    deleted: 'Borrada',
    loading: 'Cargando…',
    none: 'Aquí estarán todas tus partidas, para seguirlas o verlas.',
    chooseGame: 'Elegir un juego',
    order: 'Orden',
    newestFirst: 'Más recientes',
    orders: { score: 'Mayor puntuación' },
    noMatch: 'No tienes partidas de este tipo.',
  },

  scores: {
    board: 'Clasificación',
    scores: 'Puntuaciones',
    week: 'Esta semana',
    whose: 'De quién',
    who: { everyone: 'Global', device: 'Este dispositivo' },
    loading: 'Cargando…',
    failed: 'Ahora no hay conexión con la clasificación.',
    retry: 'Reintentar',
    noBoard: (mode) => `Este modo (${mode}) no tiene clasificación. El Clásico y los retos diarios, sí.`,
    showClassic: 'Ver el Clásico',
    empty: { everyone: 'Aún no hay puntuaciones. Estrénala tú.', device: 'Termina una partida para estrenarla.' },
    play: 'Jugar',
    order: { points: 'De más a menos puntos.', moves: 'De menos a más jugadas.' },
    players: (count) => `${counted(count, 'jugador', 'jugadores')}.`,
    weekly: 'Partidas clásicas desde el lunes, UTC.',
    deviceOnly: 'Este reparto es siempre igual, así que solo clasifica en este dispositivo.',
    hidesReplays: 'Las repeticiones se podrán ver cuando cierre este reto.',
    waiting: (count) =>
      plural(count, {
        one: '# puntuación tuya se enviará cuando haya conexión con la clasificación.',
        other: '# puntuaciones tuyas se enviarán cuando haya conexión con la clasificación.',
      }),
    unnamed: 'Tú',
    own: { everyone: 'Tú', device: 'Esta partida' },
    marks: { assisted: 'Con ayuda', practice: 'Práctica' },
    date: (time) => date(time),
    watch: 'Ver',
    largest: (tile) => `Mayor ficha: ${tile}`,
  },

  ranking: {
    name: 'Tu nombre',
    submit: 'Enviar',
    save: 'Guardar',
    skip: 'Saltar',
    askingForEveryone: 'Pon un nombre para la clasificación pública.',
    askingForDevice: 'Pon un nombre para la clasificación de este dispositivo.',
    nameTaken: (name) =>
      `«${name}» es el nombre de otra persona, o se le parece. Elige otro o, si es tuyo, vincula este dispositivo con el otro.`,
    problems: {
      'name-empty': 'Escribe antes un nombre.',
      'name-too-long': 'El nombre admite 24 caracteres como máximo.',
      'name-invalid': 'El nombre solo admite caracteres visibles y espacios.',
    },
    saved: (name) => `Guardada en este dispositivo como ${name}.`,
    sending: 'Enviando…',
    waiting: 'Guardada. Se enviará cuando haya conexión con la clasificación.',
    refused: (code) => {
      if (code === 'name-taken') return 'Guardada solo en este dispositivo: el nombre es de otra persona.';
      if (code === 'closed') return 'Guardada solo en este dispositivo: el reto cerró antes de que llegara.';
      if (code === 'deal-taken') return 'Guardada solo en este dispositivo: otro nombre ya presentó este reparto.';
      if (code === 'attempt-used')
        return 'Guardada solo en este dispositivo: este nombre ya gastó su intento en este reparto.';
      return `Guardada solo en este dispositivo: la clasificación la rechazó${code ? ` (${code})` : ''}.`;
    },
    rank: {
      thisScore: ({ name, rank, score, unit }) => `${holds(name, rank)} con esta partida: ${scoreIn(unit, score)}.`,
      earlierScore: ({ name, rank, score, unit }) =>
        `${holds(name, rank)} con un envío anterior de esta partida: ${scoreIn(unit, score)}.`,
      otherGame: ({ name, rank, score, unit }) => `${holds(name, rank)} con otra partida: ${scoreIn(unit, score)}.`,
    },
    bestRank: (name, rank) => `La mejor puntuación enviada como ${holds(name, rank)}.`,
    laterScoreUnsent: (score, unit) => `De esta partida solo se envió la marca anterior: ${scoreIn(unit, score)}.`,
    unranked: {
      assisted: 'No clasifica: se usó deshacer, una pista o el juego automático.',
      practice: 'No clasifica: un reparto repetido, de un enlace o importado es práctica.',
      'no-board': 'No clasifica: este modo no tiene clasificación pública.',
      'not-first-attempt': 'No clasifica: de un reto diario solo cuenta el primer intento.',
      unfinished: 'No clasifica: no se jugó hasta el final.',
      lost: 'No clasifica: solo cuenta un tablero resuelto.',
      'too-many-moves': 'No clasifica: llevó demasiadas jugadas.',
      closed: 'No clasifica: este reto ya cerró.',
    },
    betterThan: {
      today: (share) => `Esta partida supera al ${percent(share / 100)} de las de hoy`,
      thatDay: (share) => `Esta partida supera al ${percent(share / 100)} de las de ese día`,
      board: (share) => `Tu récord supera al ${percent(share / 100)} de los jugadores`,
    },
    onlyPlayer: {
      today: 'La primera puntuación de hoy',
      thatDay: 'La única puntuación de ese día',
      board: 'Por ahora solo está tu puntuación',
    },
    spread: (players, from, to, own) =>
      `Distribución de ${counted(players, 'puntuación', 'puntuaciones')}, de ${number(from)} a ${number(to)}. La tuya es ${number(own)}.`,
    neighbours: 'Los jugadores justo por encima y por debajo',
  },

  stats: {
    mode: 'Modo',
    allModes: 'Todos los modos',
    groups: { daily: 'Retos diarios', level: 'Niveles' },
    loading: 'Cargando…',
    empty: 'Termina una partida y aquí verás tu progreso.',
    play: 'Jugar',
    percent,
    date: (time) => date(time),
    bestTile: 'Mayor ficha',
    played: 'Partidas',
    won: 'Ganadas',
    average: 'Media de puntos',
    averageOverPar: 'Media sobre el par',
    figure: (value) =>
      value === undefined ? '–' : number(value < 100 ? Math.round(value * 10) / 10 : Math.round(value)),
    streak: 'Racha diaria',
    puzzles: 'Problemas',
    inHand: 'Días de reserva',
    daysSolved: 'Días resueltos',
    outOf: (part, whole) => `${number(part)} de ${number(whole)}`,
    rating: 'Nivel en este juego',
    longestStreak: 'Mejor racha',
    autoPlayed: (count) =>
      plural(count, { one: '# partida automática no cuenta.', other: '# partidas automáticas no cuentan.' }),
    games,
    reached: 'Cuántas veces llegaste a cada ficha',
    unknownTiles: (count) =>
      plural(count, {
        one: '# partida queda fuera: no se conoce su mayor ficha.',
        other: '# partidas quedan fuera: no se conoce su mayor ficha.',
      }),
    solved: 'Cuánto te acercaste al par',
    rungs: { 3: 'En el par', 2: 'Cerca', 1: 'Resuelto' },
    rungsExplained: 'Cerca es hasta un cuarto más que el par. Con pista, solo cuenta como resuelto.',
    trends: {
      points: {
        heading: (count) =>
          plural(count, { one: 'Puntos en tu última partida', other: 'Puntos en tus últimas # partidas' }),
        tick: (value) => (value < 1000 ? number(value) : `${number(value / 1000)}k`),
        point: ({ value, time, won }) => `${date(time)}: ${won ? 'victoria con ' : ''}${points(value)}.`,
      },
      overPar: {
        heading: (count) =>
          plural(count, {
            one: 'Jugadas sobre el par en tu última victoria',
            other: 'Jugadas sobre el par en tus últimas # victorias',
          }),
        tick: (value) => (value === 0 ? 'Par' : `+${number(value)}`),
        point: ({ value, time }) =>
          `${date(time)}: resuelto ${value === 0 ? 'en el par' : `con ${number(value)} sobre el par`}.`,
      },
      accuracy: {
        heading: (count) =>
          plural(count, {
            one: 'Precisión en tu última partida revisada',
            other: 'Precisión en tus últimas # partidas revisadas',
          }),
        tick: (value) => percent(value / 100),
        point: ({ value, time }) => `${date(time)}: ${percent(value / 100)} de precisión.`,
      },
    },
    winsAreSolid: 'Los puntos rellenos son victorias.',
    noAccuracy: 'Revisa una partida terminada para ver cómo evoluciona tu precisión.',
    bests: { points: 'Récord de puntos por modo', moves: 'Récord de jugadas por modo' },
    variant: (options) =>
      Object.entries(options)
        .map(([name, value]) => (name === 'position' ? 'posición fija' : `${OPTIONS[name] ?? name} ${value}`))
        .join(', '),
    unassisted: (score) => (score === undefined ? 'Con ayuda' : `Sin ayuda: ${number(score)}`),
  },

  data: {
    games: 'Partidas',
    space: 'Espacio',
    size: (bytes) =>
      bytes < 1e6 ? `${number(Math.ceil(bytes / 1000))} kB` : `${number(Math.round(bytes / 1e5) / 10)} MB`,
    lastExport: 'Exportado',
    exportedAt: (time, today) => (time === undefined ? 'Nunca' : pastDate(time, today)),
    unknown: '–',
    export: 'Exportar todo',
    exportNote:
      'Un archivo guarda tus partidas, récords, rachas, ajustes y las claves de tu nombre y tus clubes. No lo compartas.',
    exported: (name) => `Exportado como ${name}.`,
    import: 'Importar un archivo',
    importNote:
      'Importar solo añade. Tus partidas y mejores puntuaciones se conservan, y en cada ajuste vale tu última elección.',
    safety: {
      kept: 'Este navegador conservará tus datos hasta que los borres.',
      clearable: 'Este navegador puede borrar tus datos si al dispositivo le falta espacio.',
      declined: 'Este navegador no promete conservar tus datos. Instala Tiletrio o exporta de vez en cuando.',
      backedUp:
        'Este navegador borra los datos de un sitio tras una semana sin visitas, pero la copia recupera los tuyos.',
      dropped:
        'Este navegador borra los datos de un sitio tras siete días sin visitas, salvo que esté instalado. Exporta tus datos, añade Tiletrio a la pantalla de inicio o al Dock e impórtalos allí.',
      emptied:
        'Este navegador ha borrado tus datos anteriores. Si tienes una exportación, impórtala para recuperarlos.',
      outOfReach: 'Ahora no se pueden leer tus partidas anteriores, y no se exportarían. Prueba a recargar.',
    },
    askToKeep: 'Pedir que los conserve',
  },

  importing: {
    phases: { idle: '', working: 'Importando…', done: 'Importado', refused: 'No se importó nada' },
    noneNew: 'El archivo no tiene ninguna partida nueva.',
    added: (count) => plural(count, { one: 'Se añadió # partida.', other: 'Se añadieron # partidas.' }),
    continued: (count) =>
      plural(count, {
        one: '# partida sigue donde la dejaste en el otro dispositivo.',
        other: '# partidas siguen donde las dejaste en el otro dispositivo.',
      }),
    putAside: (count) =>
      plural(count, {
        one: '# partida queda apartada en Tus partidas, porque tienes otra en curso.',
        other: '# partidas quedan apartadas en Tus partidas, porque tienes otras en curso.',
      }),
    skipped: (count) =>
      plural(count, { one: 'Se omitió # partida dañada.', other: 'Se omitieron # partidas dañadas.' }),
    merged: 'De cada récord se conserva el mejor.',
    see: 'Ver tus partidas',
    refusals: {
      tooLarge: 'El archivo ocupa más de 256 MB.',
      unreadable: 'No se pudo leer el archivo.',
      notUtf8: 'El archivo no está en UTF-8. Guárdalo como UTF-8 y vuelve a intentarlo.',
      notJson: 'El archivo no es JSON válido. Puede que esté incompleto.',
      isReplay: 'El archivo es una repetición. Ábrelo con «Abrir repetición».',
      notExport: 'El archivo no es una exportación de Tiletrio.',
      newer: 'El archivo es de una versión más reciente de Tiletrio.',
      noSpace: 'El almacenamiento del navegador está bloqueado o lleno. Libera espacio y reinténtalo.',
      outdated: 'Hay un Tiletrio más reciente en otra pestaña. Recarga esta y reinténtalo.',
      noDatabase: 'Ahora no se pueden leer tus partidas anteriores. Recarga y reinténtalo.',
    },
    damaged: (place) => `El archivo está dañado en ${place}.`,
    damagedGames: (count) =>
      plural(count, { one: 'El archivo tiene # partida dañada.', other: 'El archivo tiene # partidas dañadas.' }),
    skipDamaged: 'Importar el resto',
  },

  opening: {
    note: 'Mira y revisa una partida que te hayan enviado o que hayas guardado.',
    link: 'Pega un enlace',
    open: 'Abrir',
    file: 'Elegir un archivo',
    states: {
      idle: '',
      opening: 'Abriendo…',
      neither: 'Eso no es un enlace de Tiletrio ni una repetición.',
      tooLarge: 'Ese archivo es demasiado grande para ser una repetición.',
      unreadable: 'No se pudo leer ese archivo.',
      notUtf8: 'El archivo no está en UTF-8. Guárdalo como UTF-8 y vuelve a intentarlo.',
      export: 'Eso es una exportación de todos los datos, no una repetición. Al importarla se añade a lo que hay.',
    },
    badReplay: (error) => `No se puede abrir. ${refused(error)}`,
    import: 'Importarla',
  },
} satisfies Partial<Catalogue>;
