// Stands in for Vite's own loader, which fetches a chunk only after its stylesheets and is 0.6 kB larger.

const sheets = new Map<string, Promise<unknown>>();

function addSheet(href: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload: resolve });
    link.addEventListener('error', () => {
      // Forgotten, so that the next need of it tries again.
      sheets.delete(href);
      link.remove();
      reject(new Error(`Unable to preload ${href}`));
    });
    document.head.append(link);
  });
}

function loadSheet(href: string): Promise<unknown> | undefined {
  const isOnPage = Array.from(document.styleSheets).some((sheet) => sheet.href === href);
  if (!isOnPage && !sheets.has(href)) sheets.set(href, addSheet(href));
  return sheets.get(href);
}

/** The build wraps each `import()` in a call of this name, with the stylesheets that the chunk needs. */
export async function __vitePreload<T>(
  load: () => Promise<T>,
  paths: readonly string[] = [],
  base?: string,
): Promise<T> {
  try {
    const [chunk] = await Promise.all([load(), ...paths.map((path) => loadSheet(new URL(path, base).href))]);
    return chunk;
  } catch (error) {
    // As Vite's does. The comparison page listens for it in its frames.
    dispatchEvent(new Event('vite:preloadError'));
    throw error;
  }
}
