/** A stylesheet as text, with its imports resolved. */
declare module '*.css?inline' {
  const text: string;
  export default text;
}
