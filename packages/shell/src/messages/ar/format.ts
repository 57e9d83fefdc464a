import { createFormat } from '../format.ts';

/** With the digits that the tiles have. */
export const { number, plural, date, day, percent } = createFormat('ar-u-nu-latn');

/** Keeps a name's own direction from spreading to the sentence. */
export const isolated = (text: string): string => `\u2068${text}\u2069`;

/** For keys, notation and signed numbers, whose parts would otherwise be laid out from the right. */
export const leftToRight = (text: string): string => `\u2066${text}\u2069`;

/** An object, or a noun after a preposition, is oblique. Of the counted forms, only the dual shows it. */
type Case = 'nominative' | 'oblique';

/** `other` follows 0 and the hundreds, `few` 3 to 10, and `many` 11 to 99. */
const counted =
  (other: string, one: string, two: string, few: string, many = other) =>
  (count: number, role: Case = 'nominative'): string =>
    plural(count, {
      one,
      two: role === 'oblique' ? two.replace(/ان(?= |$)/g, 'ين') : two,
      few: `# ${few}`,
      many: `# ${many}`,
      other: `# ${other}`,
    });

export const points = counted('نقطة', 'نقطة واحدة', 'نقطتان', 'نقاط');
export const moves = counted('نقلة', 'نقلة واحدة', 'نقلتان', 'نقلات');
export const games = counted('جولة', 'جولة واحدة', 'جولتان', 'جولات');
export const stars = counted('نجمة', 'نجمة واحدة', 'نجمتان', 'نجوم');
export const tries = counted('محاولة', 'محاولة واحدة', 'محاولتان', 'محاولات');
export const results = counted('نتيجة', 'نتيجة واحدة', 'نتيجتان', 'نتائج');
export const players = counted('لاعب', 'لاعب واحد', 'لاعبان', 'لاعبين', 'لاعبًا');
export const days = counted('يوم', 'يوم واحد', 'يومان', 'أيام', 'يومًا');
export const hours = counted('ساعة', 'ساعة', 'ساعتان', 'ساعات');
export const minutes = counted('دقيقة', 'دقيقة', 'دقيقتان', 'دقائق');
export const inaccuracies = counted('هفوة', 'هفوة واحدة', 'هفوتان', 'هفوات');
export const mistakes = counted('خطأ', 'خطأ واحد', 'خطآن', 'أخطاء');
export const blunders = counted('خطأ فادح', 'خطأ فادح', 'خطآن فادحان', 'أخطاء فادحة', 'خطأً فادحًا');

export const scoreIn = (unit: 'points' | 'moves', score: number): string => ({ points, moves })[unit](score);

/** In the engine's order. */
export const COLOURS = ['أرجواني', 'أزرق', 'أصفر', 'أخضر', 'أحمر', 'برتقالي', 'سماوي'];

export const SOLVER_FAILED = 'تعذّر تحميل برنامج الحل. يحتاج إلى اتصال في المرة الأولى.';
export const RETRY = 'حاول مجددًا';
