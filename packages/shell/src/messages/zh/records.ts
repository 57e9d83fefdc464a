// What a player has done: games, scores, statistics, and their export.
import { dayAt, type Day } from '../../base/days.ts';
import type { Catalogue } from '../catalogue.ts';
import { date, moves, number, percent, points, refused } from './format.ts';

const games = (count: number) => `${number(count)} 局`;
const scoreIn = (unit: 'points' | 'moves', score: number) => ({ points, moves })[unit](score);
const ranks = (rank: number) => `排第 ${number(rank)} 名`;

const pastDate = (time: number, today: Day) =>
  date(time, {
    day: 'numeric',
    month: 'short',
    year: dayAt(time).startsWith(today.slice(0, 4)) ? undefined : 'numeric',
  });

const OPTIONS: Record<string, string> = {
  size: '大小',
  rows: '行数',
  columns: '列数',
  walls: '墙',
  fours: '4 的百分比',
  target: '目标',
  colours: '颜色',
  height: '高度',
  helpers: '暂存列',
  discards: '弃牌',
  moveLimit: '步数上限',
  upcoming: '后续的牌',
};

export const records = {
  games: {
    game: '游戏',
    state: '状态',
    allGames: '全部游戏',
    anyState: '全部状态',
    states: { playing: '进行中', putAside: '已搁置', finished: '已结束' },
    outcomes: { won: '获胜', lost: '失败', autoPlayed: '自动游戏' },
    assisted: '有辅助',
    date: pastDate,
    count: games,
    name: (game, mode) => `${game} · ${mode}`,
    actions: { continue: '继续', bringBack: '恢复', watch: '观看', noReplay: '无回放', undo: '撤销' },
    delete: '删除',
    deleted: '已删除',
    loading: '加载中…',
    none: '你玩过的每一局都会在这里，可继续或观看。',
    chooseGame: '选择游戏',
    order: '排序',
    newestFirst: '最新优先',
    orders: { score: '高分优先' },
    noMatch: '没有这类对局。',
  },

  scores: {
    board: '排行榜',
    scores: '成绩',
    week: '本周',
    whose: '成绩范围',
    who: { everyone: '所有人', device: '本机' },
    loading: '加载中…',
    failed: '暂时连不上排行榜。',
    retry: '重试',
    noBoard: (mode) => `此模式（${mode}）没有排行榜。经典模式和每日挑战才有。`,
    showClassic: '查看经典模式',
    empty: { everyone: '还没有成绩，来拿第一吧。', device: '完成一局，就能在这里上榜。' },
    play: '开始',
    order: { points: '得分高者在前。', moves: '步数少者在前。' },
    players: (count) => `${number(count)} 位玩家。`,
    weekly: '本周一（UTC）以来的经典对局。',
    deviceOnly: '此开局固定不变，因此只在本机排名。',
    hidesReplays: '每日挑战截止后才能观看回放。',
    waiting: (count) => `连上排行榜后会提交你的 ${number(count)} 项成绩。`,
    unnamed: '你',
    own: { everyone: '你', device: '本局' },
    marks: { assisted: '有辅助', practice: '练习' },
    date: (time) => date(time),
    watch: '观看',
    largest: (tile) => `最大方块：${tile}`,
  },

  ranking: {
    name: '你的名字',
    submit: '提交',
    save: '保存',
    skip: '跳过',
    askingForEveryone: '起个名字，登上公开排行榜。',
    askingForDevice: '起个名字，登上本机排行榜。',
    nameTaken: (name) => `“${name}”已被其他玩家使用，或与其名字太像。请换一个；如果是你的，请把本机与另一台设备关联。`,
    problems: {
      'name-empty': '请先输入名字。',
      'name-too-long': '名字最多 24 个字符。',
      'name-invalid': '名字只能包含可见字符和空格。',
    },
    saved: (name) => `已用名字 ${name} 保存在本机。`,
    sending: '提交中…',
    waiting: '已保存，连上排行榜后会提交。',
    refused: (code) => {
      if (code === 'name-taken') return '仅保存在本机：名字已被其他玩家使用。';
      if (code === 'closed') return '仅保存在本机：成绩送达前每日挑战已截止。';
      if (code === 'deal-taken') return '仅保存在本机：这一局已有别的名字提交过。';
      if (code === 'attempt-used') return '仅保存在本机：这个名字在这一局的机会已用过。';
      return `仅保存在本机：排行榜拒绝了此成绩${code ? `（${code}）` : ''}。`;
    },
    rank: {
      thisScore: ({ name, rank, score, unit }) => `${name} 以本局的 ${scoreIn(unit, score)}${ranks(rank)}。`,
      earlierScore: ({ name, rank, score, unit }) => `${name} 以本局先前提交的 ${scoreIn(unit, score)}${ranks(rank)}。`,
      otherGame: ({ name, rank, score, unit }) => `${name} 以另一局的 ${scoreIn(unit, score)}${ranks(rank)}。`,
    },
    bestRank: (name, rank) => `${name} 提交的最好成绩${ranks(rank)}。`,
    laterScoreUnsent: (score, unit) => `本局只有先前的 ${scoreIn(unit, score)}提交到了排行榜。`,
    unranked: {
      assisted: '不计排名：用了撤销、提示或自动游戏。',
      practice: '不计排名：重来、来自链接或导入的开局算作练习。',
      'no-board': '不计排名：此模式没有公开排行榜。',
      'not-first-attempt': '不计排名：每日挑战只算第一次尝试。',
      unfinished: '不计排名：没有玩到最后。',
      lost: '不计排名：只有解出的棋盘才算。',
      'too-many-moves': '不计排名：步数太多。',
      closed: '不计排名：这个每日挑战已截止。',
    },
    betterThan: {
      today: (share) => `本局超过今天 ${percent(share / 100)} 的玩家`,
      thatDay: (share) => `本局超过当天 ${percent(share / 100)} 的玩家`,
      board: (share) => `你的纪录超过这里 ${percent(share / 100)} 的玩家`,
    },
    onlyPlayer: { today: '今天的第一项成绩', thatDay: '当天唯一的成绩', board: '目前只有你的成绩' },
    spread: (players, from, to, own) =>
      `${number(players)} 项成绩的分布，从 ${number(from)} 到 ${number(to)}。你的是 ${number(own)}。`,
    neighbours: '排名紧挨着你的玩家',
  },

  stats: {
    mode: '模式',
    allModes: '全部模式',
    groups: { daily: '每日挑战', level: '关卡' },
    loading: '加载中…',
    empty: '完成一局后，这里会显示你的进步。',
    play: '开始',
    percent,
    date: (time) => date(time),
    bestTile: '最大方块',
    played: '局数',
    won: '获胜',
    average: '平均得分',
    averageOverPar: '平均多用步数',
    figure: (value) =>
      value === undefined ? '–' : number(value < 100 ? Math.round(value * 10) / 10 : Math.round(value)),
    streak: '连续天数',
    puzzles: '谜题',
    inHand: '可补签天数',
    daysSolved: '解出的天数',
    outOf: (part, whole) => `${number(part)} / ${number(whole)}`,
    rating: '本游戏的等级分',
    longestStreak: '最长连续',
    autoPlayed: (count) => `${games(count)}自动游戏未计入。`,
    games,
    reached: '合成各方块的频率',
    unknownTiles: (count) => `${games(count)}未计入：最大方块未知。`,
    solved: '与标准步数的差距',
    rungs: { 3: '达到标准', 2: '接近标准', 1: '解出' },
    rungsExplained: '接近标准指多出不超过四分之一。用过提示的对局只算解出。',
    trends: {
      points: {
        heading: (count) => `最近 ${games(count)}的得分`,
        tick: (value) => (value < 10_000 ? String(value) : `${number(value / 10_000)}万`),
        point: ({ value, time, won }) => `${date(time)}：${points(value)}${won ? '，获胜' : ''}。`,
      },
      overPar: {
        heading: (count) => `最近 ${number(count)} 次获胜比标准多用的步数`,
        tick: (value) => (value === 0 ? '标准' : `+${number(value)}`),
        point: ({ value, time }) => `${date(time)}：${value === 0 ? '达到标准' : `比标准多 ${moves(value)}`}。`,
      },
      accuracy: {
        heading: (count) => `最近 ${games(count)}复盘的准确率`,
        tick: (value) => percent(value / 100),
        point: ({ value, time }) => `${date(time)}：准确率 ${percent(value / 100)}。`,
      },
    },
    winsAreSolid: '实心点表示获胜。',
    noAccuracy: '复盘已结束的对局，即可看到准确率的走势。',
    bests: { points: '各模式最高得分', moves: '各模式最少步数' },
    variant: (options) =>
      Object.entries(options)
        .map(([name, value]) => (name === 'position' ? '指定局面' : `${OPTIONS[name] ?? name} ${value}`))
        .join('，'),
    unassisted: (score) => (score === undefined ? '有辅助' : `无辅助：${number(score)}`),
  },

  data: {
    games: '对局',
    space: '已用空间',
    size: (bytes) =>
      bytes < 1e6 ? `${number(Math.ceil(bytes / 1000))} kB` : `${number(Math.round(bytes / 1e5) / 10)} MB`,
    lastExport: '上次导出',
    exportedAt: (time, today) => (time === undefined ? '从未' : pastDate(time, today)),
    unknown: '–',
    export: '导出全部数据',
    exportNote: '一个文件包含你的对局、纪录、连续天数、设置，以及名字和俱乐部的密钥，请勿外传。',
    exported: (name) => `已导出为 ${name}。`,
    import: '导入数据文件',
    importNote: '导入只会添加内容。你的对局和更好的成绩都会保留，每项设置以较晚的选择为准。',
    safety: {
      kept: '此浏览器已同意保留你的数据，直到你自己清除。',
      clearable: '设备空间不足时，此浏览器可能清除你的数据。',
      declined: '此浏览器不保证保留你的数据。请安装 Tiletrio，或不时导出。',
      backedUp: '一周未访问，此浏览器就会清除网站的数据，但备份会恢复你的数据。',
      dropped:
        '未安装的网站七天没有访问，此浏览器就会删除其数据。请导出数据，把 Tiletrio 添加到主屏幕或程序坞，再在那里导入。',
      emptied: '浏览器已清除你以前的数据。如果有导出的文件，导入即可恢复。',
      outOfReach: '暂时无法读取以前的对局，导出时会缺少它们。可以试试刷新。',
    },
    askToKeep: '请求保留',
  },

  importing: {
    phases: { idle: '', working: '导入中…', done: '已导入', refused: '未导入任何内容' },
    noneNew: '文件中没有新的对局。',
    added: (count) => `已添加 ${games(count)}。`,
    continued: (count) => `${games(count)}将接着另一台设备上的进度继续。`,
    putAside: (count) => `因为你另有对局在进行，${games(count)}已搁置在“我的对局”中。`,
    skipped: (count) => `已跳过损坏的 ${games(count)}。`,
    merged: '每项纪录都保留较好的一个。',
    see: '查看我的对局',
    refusals: {
      tooLarge: '文件超过 256 MB。',
      unreadable: '无法读取文件。',
      notUtf8: '文件不是 UTF-8 编码。请另存为 UTF-8 后重试。',
      notJson: '文件不是有效的 JSON，可能不完整。',
      isReplay: '这是回放文件，请用“打开回放”打开。',
      notExport: '这不是 Tiletrio 导出的文件。',
      newer: '文件来自更新版本的 Tiletrio。',
      noSpace: '浏览器存储被禁用或空间不足。请腾出空间后重试。',
      outdated: '另一个标签页打开了新版 Tiletrio。请刷新本页后重试。',
      noDatabase: '暂时无法读取以前的对局。请刷新后重试。',
    },
    damaged: (place) => `文件在 ${place} 处损坏。`,
    damagedGames: (count) => `文件中有 ${games(count)}已损坏。`,
    skipDamaged: '导入其余部分',
  },

  opening: {
    note: '观看并复盘别人分享的或你保存的对局。',
    link: '粘贴链接',
    open: '打开',
    file: '选择回放文件',
    states: {
      idle: '',
      opening: '正在打开…',
      neither: '这既不是 Tiletrio 链接，也不是回放。',
      tooLarge: '文件太大，不可能是回放。',
      unreadable: '无法读取该文件。',
      notUtf8: '文件不是 UTF-8 编码。请另存为 UTF-8 后重试。',
      export: '这是玩家全部数据的导出文件，不是回放。导入后会添加到现有数据中。',
    },
    badReplay: (error) => `无法打开。${refused(error)}`,
    import: '导入',
  },
} satisfies Partial<Catalogue>;
