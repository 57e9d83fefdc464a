function lastApp(): string {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem('tiletrio:app') ?? '');
    return stored instanceof Object && 'app' in stored && stored.app === 'solid' ? 'solid' : 'react';
  } catch {
    return 'react';
  }
}

// The hash goes along: a shared link points here, and opens in the reader's own app.
location.replace(`${lastApp()}/${location.hash}`);

export {};
