// Leaderboards, statistics, past games and the player's data.
import { dayAt, type Day } from '../../base/days.ts';
import type { Catalogue } from '../catalogue.ts';
import {
  date,
  games,
  isolated,
  leftToRight,
  moves,
  number,
  percent,
  players,
  plural,
  points,
  results,
  RETRY,
  scoreIn,
} from './format.ts';
import { OPTIONS, refused } from './refusals.ts';

const LOADING = 'يجري التحميل…';

/** With its year, unless that is today's. */
const pastDate = (time: number, today: Day) =>
  date(time, {
    day: 'numeric',
    month: 'short',
    year: dayAt(time).startsWith(today.slice(0, 4)) ? undefined : 'numeric',
  });

const lastGames = (count: number) =>
  plural(count, { one: 'آخر جولة', two: 'آخر جولتين', few: 'آخر # جولات', other: 'آخر # جولة' });

const place = (name: string, rank: number) => `${isolated(name)} في المركز ${number(rank)}`;

export const ranking: Catalogue['ranking'] = {
  name: 'اسمك',
  submit: 'أرسل',
  save: 'احفظ',
  skip: 'تخطَّ',
  askingForEveryone: 'اكتب اسمًا لقائمة الصدارة العامة.',
  askingForDevice: 'اكتب اسمًا لقائمة الصدارة على هذا الجهاز.',
  nameTaken: (name) =>
    `«${isolated(name)}» اسم لاعب آخر أو يشبهه. اختر غيره، وإن كان اسمك فاربط هذا الجهاز بجهازك الآخر.`,
  problems: {
    'name-empty': 'اكتب اسمًا أولًا.',
    'name-too-long': 'لا يزيد الاسم على 24 حرفًا.',
    'name-invalid': 'لا يقبل الاسم إلا الحروف الظاهرة والمسافات.',
  },
  saved: (name) => `حُفظت على هذا الجهاز باسم ${isolated(name)}.`,
  sending: 'يجري الإرسال…',
  waiting: 'حُفظت، وستُرسل حين يمكن الوصول إلى قائمة الصدارة.',
  refused(code) {
    if (code === 'name-taken') return 'حُفظت على هذا الجهاز فقط، لأن الاسم للاعب آخر.';
    if (code === 'closed') return 'حُفظت على هذا الجهاز فقط: أُغلق التحدي قبل وصول النتيجة.';
    if (code === 'deal-taken') return 'حُفظت على هذا الجهاز فقط: سبقك اسم آخر إلى هذه التوزيعة.';
    if (code === 'attempt-used') return 'حُفظت على هذا الجهاز فقط: استنفد هذا الاسم محاولته في هذه التوزيعة.';
    return `حُفظت على هذا الجهاز فقط: رفضت قائمة الصدارة النتيجة${code ? ` (${isolated(code)})` : ''}.`;
  },
  rank: {
    thisScore: ({ name, rank, score, unit }) => `${place(name, rank)} بنتيجة هذه الجولة: ${scoreIn(unit, score)}.`,
    earlierScore: ({ name, rank, score, unit }) =>
      `${place(name, rank)} بنتيجة أُرسلت سابقًا في هذه الجولة: ${scoreIn(unit, score)}.`,
    otherGame: ({ name, rank, score, unit }) => `${place(name, rank)} بنتيجة جولة أخرى: ${scoreIn(unit, score)}.`,
  },
  bestRank: (name, rank) => `أفضل نتيجة أُرسلت باسم ${place(name, rank)}.`,
  laterScoreUnsent: (score, unit) => `لم تدخل قائمة الصدارة إلا النتيجة السابقة لهذه الجولة: ${scoreIn(unit, score)}.`,
  unranked: {
    assisted: 'غير مصنَّفة: فيها تراجع أو تلميح أو لعب آلي.',
    practice: 'غير مصنَّفة: التوزيعة المعادة أو المستوردة أو الآتية من رابط تدريب.',
    'no-board': 'غير مصنَّفة: ليس لهذا النمط قائمة صدارة عامة.',
    'not-first-attempt': 'غير مصنَّفة: لا تُحسب إلا المحاولة الأولى في التحدي.',
    unfinished: 'غير مصنَّفة: لم تُلعب حتى نهايتها.',
    lost: 'غير مصنَّفة: لا تُحسب إلا اللوحة المحلولة.',
    'too-many-moves': 'غير مصنَّفة: نقلاتها أكثر من المسموح.',
    closed: 'غير مصنَّفة: أُغلق هذا التحدي.',
  },
  betterThan: {
    today: (share) => `هذه الجولة تفوق ${percent(share / 100)} من لاعبي اليوم`,
    thatDay: (share) => `هذه الجولة تفوق ${percent(share / 100)} من لاعبي ذلك اليوم`,
    board: (share) => `أفضل نتائجك تفوق ${percent(share / 100)} من اللاعبين هنا`,
  },
  onlyPlayer: {
    today: 'أول نتيجة اليوم',
    thatDay: 'النتيجة الوحيدة في ذلك اليوم',
    board: 'نتيجتك هي الوحيدة حتى الآن',
  },
  spread: (count, from, to, own) =>
    `توزّع ${results(count, 'oblique')}، من ${number(from)} إلى ${number(to)}. نتيجتك ${number(own)}.`,
  neighbours: 'اللاعبون قبلك وبعدك مباشرة',
};

export const scores: Catalogue['scores'] = {
  board: 'قائمة الصدارة',
  scores: 'النتائج',
  week: 'هذا الأسبوع',
  whose: 'أصحاب النتائج',
  who: { everyone: 'الجميع', device: 'هذا الجهاز' },
  loading: LOADING,
  failed: 'تعذّر الوصول إلى قائمة الصدارة الآن.',
  retry: RETRY,
  noBoard: (mode) => `ليس لهذا النمط (${mode}) قائمة صدارة. القوائم للنمط الكلاسيكي والتحديات اليومية.`,
  showClassic: 'أظهر الكلاسيكي',
  empty: { everyone: 'لا نتائج بعد. كن الأول.', device: 'أنهِ جولة لتكون الأول هنا.' },
  play: 'العب',
  order: { points: 'الأكثر نقاطًا أولًا.', moves: 'الأقل نقلات أولًا.' },
  players: (count) => `${players(count)}.`,
  weekly: 'الجولات الكلاسيكية منذ الاثنين، بالتوقيت العالمي.',
  deviceOnly: 'هذه التوزيعة لا تتغير، لذا تُصنَّف على هذا الجهاز فقط.',
  hidesReplays: 'تُتاح التسجيلات بعد إغلاق هذا التحدي.',
  waiting: (count) => `ستُرسل ${results(count)} لك حين يمكن الوصول إلى قائمة الصدارة.`,
  unnamed: 'أنت',
  own: { everyone: 'أنت', device: 'هذه الجولة' },
  marks: { assisted: 'بمساعدة', practice: 'تدريب' },
  date: (time) => date(time),
  watch: 'شاهد',
  largest: (tile) => `أكبر بلاطة: ${tile}`,
};

export const stats: Catalogue['stats'] = {
  mode: 'النمط',
  allModes: 'كل الأنماط',
  groups: { daily: 'التحديات اليومية', level: 'المستويات' },
  loading: LOADING,
  empty: 'أنهِ جولة ليظهر تقدمك هنا.',
  play: 'العب',
  percent,
  // It stands under a chart, which runs from left to right.
  date: (time) => isolated(date(time)),
  bestTile: 'أكبر بلاطة',
  played: 'الجولات',
  won: 'الفوز',
  average: 'متوسط النقاط',
  averageOverPar: 'المتوسط فوق الأمثل',
  figure: (value) =>
    value === undefined ? '–' : number(value < 100 ? Math.round(value * 10) / 10 : Math.round(value)),
  streak: 'أيام المواظبة',
  puzzles: 'الألغاز',
  inHand: 'رصيد الغياب',
  daysSolved: 'الأيام المحلولة',
  outOf: (part, whole) => `${number(part)} من ${number(whole)}`,
  rating: 'تقييمك في هذه اللعبة',
  longestStreak: 'أطول مواظبة',
  autoPlayed: (count) => `استُثنيت ${games(count)} من اللعب الآلي.`,
  games,
  reached: 'كم مرة بلغت كل بلاطة',
  unknownTiles: (count) => `استُثنيت ${games(count)} لأن أكبر بلاطة غير معروفة.`,
  solved: 'مدى قربك من الأمثل',
  rungs: { 3: 'الأمثل', 2: 'قريب منه', 1: 'محلولة' },
  rungsExplained: 'القريب من الأمثل لا يزيد عليه بأكثر من ربعه. والجولة التي فيها تلميح تُعدّ محلولة فقط.',
  trends: {
    points: {
      heading: (count) => `النقاط في ${lastGames(count)}`,
      tick: (value) => (value < 1000 ? number(value) : `${number(value / 1000)}k`),
      point: ({ value, time, won }) =>
        `${date(time)}: ${won ? `فوز برصيد ${points(value, 'oblique')}` : points(value)}.`,
    },
    overPar: {
      heading: (count) => `النقلات فوق الأمثل في ${lastGames(count)} فوز`,
      tick: (value) => (value === 0 ? 'الأمثل' : leftToRight(`+${number(value)}`)),
      point: ({ value, time }) =>
        `${date(time)}: ${value === 0 ? 'حُلّت بالعدد الأمثل' : `حُلّت بزيادة ${moves(value, 'oblique')} على الأمثل`}.`,
    },
    accuracy: {
      heading: (count) => `الدقة في ${lastGames(count)} مما راجعت`,
      tick: (value) => percent(value / 100),
      point: ({ value, time }) => `${date(time)}: الدقة ${percent(value / 100)}.`,
    },
  },
  winsAreSolid: 'الدوائر الممتلئة جولات فوز.',
  noAccuracy: 'راجع جولة منتهية لترى تطور دقتك.',
  bests: { points: 'أكثر النقاط في كل نمط', moves: 'أقل النقلات في كل نمط' },
  variant: (options) =>
    Object.entries(options)
      .map(([name, value]) => (name === 'position' ? 'وضعية معدّة' : `${OPTIONS[name] ?? name} ${isolated(value)}`))
      .join('، '),
  unassisted: (score) => (score === undefined ? 'بمساعدة' : `دون مساعدة: ${number(score)}`),
};

export const yourGames: Catalogue['games'] = {
  game: 'اللعبة',
  state: 'الحالة',
  allGames: 'كل الألعاب',
  anyState: 'كل الحالات',
  states: { playing: 'قيد اللعب', putAside: 'مؤجلة', finished: 'منتهية' },
  outcomes: { won: 'فوز', lost: 'خسارة', autoPlayed: 'لعب آلي' },
  assisted: 'بمساعدة',
  date: pastDate,
  count: games,
  name: (game, mode) => `${game} · ${mode}`,
  actions: { continue: 'تابع', bringBack: 'استرجع', watch: 'شاهد', noReplay: 'لا تسجيل', undo: 'تراجع' },
  delete: 'حذف',
  deleted: 'حُذفت',
  loading: LOADING,
  none: 'ستجد هنا كل جولة تلعبها، لتتابعها أو تشاهدها.',
  chooseGame: 'اختر لعبة',
  order: 'الترتيب',
  newestFirst: 'الأحدث أولًا',
  orders: { score: 'الأعلى نقاطًا أولًا' },
  noMatch: 'ليس في جولاتك شيء من هذا النوع.',
};

export const data: Catalogue['data'] = {
  games: 'الجولات',
  space: 'المساحة',
  size: (bytes) =>
    bytes < 1e6 ? `${number(Math.ceil(bytes / 1000))} ك.ب` : `${number(Math.round(bytes / 1e5) / 10)} م.ب`,
  lastExport: 'آخر تصدير',
  exportedAt: (time, today) => (time === undefined ? 'لا يوجد' : pastDate(time, today)),
  unknown: '–',
  export: 'صدّر كل البيانات',
  exportNote: 'ملف واحد فيه جولاتك وأفضل نتائجك ومواظبتك وإعداداتك ومفاتيح اسمك ونواديك. لا تعطه لأحد.',
  exported: (name) => `صُدّرت باسم ${isolated(name)}.`,
  import: 'استورد ملف بيانات',
  importNote: 'الاستيراد يضيف فقط. تبقى جولاتك ونتائجك الأفضل، ويُعتمد في كل إعداد اختيارك الأحدث.',
  safety: {
    kept: 'وافق هذا المتصفح على إبقاء بياناتك حتى تمسحها.',
    clearable: 'قد يمسح هذا المتصفح بياناتك إن ضاقت مساحة الجهاز.',
    declined: 'لم يتعهد هذا المتصفح بإبقاء بياناتك. ثبّت Tiletrio، أو صدّرها من حين إلى آخر.',
    backedUp: 'يمحو هذا المتصفح بيانات الموقع بعد غياب أسبوع، لكن النسخة الاحتياطية تعيد بياناتك.',
    dropped:
      'يحذف هذا المتصفح بيانات الموقع بعد سبعة أيام بلا زيارة، ما لم يكن مثبّتًا. صدّر بياناتك، وأضف Tiletrio إلى الشاشة الرئيسية أو إلى Dock، ثم استوردها هناك.',
    emptied: 'محا هذا المتصفح بياناتك السابقة. إن كان لديك ملف تصدير فاستورده لاستعادتها.',
    outOfReach: 'تتعذر الآن قراءة جولاتك السابقة، فلن يشملها التصدير. قد تفيد إعادة التحميل.',
  },
  askToKeep: 'اطلب إبقاءها',
};

export const importing: Catalogue['importing'] = {
  phases: { idle: '', working: 'يجري الاستيراد…', done: 'اكتمل الاستيراد', refused: 'لم يُستورد شيء' },
  noneNew: 'ليس في الملف جولة جديدة.',
  added: (count) => `أُضيفت ${games(count)}.`,
  continued: (count) => `تُستأنف ${games(count)} من حيث توقفت على الجهاز الآخر.`,
  putAside: (count) => `أُجّلت ${games(count)} في «جولاتك»، لأن لديك ما هو قيد اللعب.`,
  skipped: (count) => `استُثنيت ${games(count)} بسبب التلف.`,
  merged: 'بقيت الأفضل من كل نتيجتين.',
  see: 'شاهد جولاتك',
  refusals: {
    tooLarge: 'الملف أكبر من 256 ميغابايت.',
    unreadable: 'تعذّرت قراءة الملف.',
    notUtf8: 'الملف ليس بترميز UTF-8. احفظه بهذا الترميز ثم أعد المحاولة.',
    notJson: 'الملف ليس بصيغة JSON صحيحة. ربما كان ناقصًا.',
    isReplay: 'هذا الملف تسجيل. افتحه من «فتح تسجيل».',
    notExport: 'هذا ليس ملف تصدير من Tiletrio.',
    newer: 'الملف من إصدار أحدث من Tiletrio.',
    noSpace: 'مساحة تخزين المتصفح محظورة أو لا تكفي. أفرغ بعضها وحاول مجددًا.',
    outdated: 'إصدار أحدث من Tiletrio مفتوح في تبويب آخر. أعد تحميل هذا التبويب وحاول مجددًا.',
    noDatabase: 'تتعذر الآن قراءة جولاتك السابقة. أعد التحميل وحاول مجددًا.',
  },
  damaged: (where) => `الملف تالف عند ${isolated(where)}.`,
  damagedGames: (count) => `في الملف تلف في ${games(count, 'oblique')}.`,
  skipDamaged: 'استورد الباقي',
};

export const opening: Catalogue['opening'] = {
  note: 'شاهد وراجع جولة شاركها غيرك، أو جولة حفظتها.',
  link: 'الصق رابطًا',
  open: 'افتح',
  file: 'اختر ملف تسجيل',
  states: {
    idle: '',
    opening: 'يجري الفتح…',
    neither: 'هذا ليس رابط Tiletrio ولا تسجيلًا.',
    tooLarge: 'هذا الملف أكبر من أن يكون تسجيلًا.',
    unreadable: 'تعذّرت قراءة هذا الملف.',
    notUtf8: 'الملف ليس بترميز UTF-8. احفظه بهذا الترميز ثم أعد المحاولة.',
    export: 'هذا تصدير لكل بيانات لاعب، وليس تسجيلًا. استيراده يضيف إلى ما هنا.',
  },
  badReplay: (error) => `تعذّر الفتح. ${refused(error)}`,
  import: 'استورده',
};
