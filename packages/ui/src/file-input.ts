/** Empties the input, so that choosing the same file again, once it is mended, is heard too. */
export function takeFile(input: HTMLInputElement): File | undefined {
  const file = input.files?.[0];
  input.value = '';
  return file;
}
