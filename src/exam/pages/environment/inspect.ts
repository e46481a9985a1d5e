/** The oldest versions that have everything the pages use. */
export const oldestBrowsers = { Chrome: 111, Edge: 111, Firefox: 121, Safari: 16.4 };

type Browser = keyof typeof oldestBrowsers;

export interface Finding {
  verdict: 'good' | 'outdated' | 'unknown' | 'limited';
  found: string;
}

const unknown: Finding = { verdict: 'unknown', found: '—' };

// The order matters, because Edge's user agent also names Chrome, and both name Safari.
const browserPatterns: [Browser, RegExp][] = [
  ['Edge', /EdgA?\/(\d+)/],
  ['Firefox', /Firefox\/(\d+)/],
  ['Chrome', /Chrome\/(\d+)/],
  ['Safari', /Version\/(\d+\.\d+).*Safari/],
];

// These systems' versions are not checked, because the user agent reports a frozen one.
const systemPatterns = { Android: 'Android', ChromeOS: 'CrOS', macOS: 'Macintosh', Linux: 'Linux' };

function judged(found: string, version: number, oldest: number): Finding {
  return { verdict: version >= oldest ? 'good' : 'outdated', found };
}

function iosVersion(userAgent: string): string | undefined {
  return /(?:iPhone|iPad).* OS (\d+_\d+)/.exec(userAgent)?.[1]?.replace('_', '.');
}

export function inspectSystem(userAgent: string): Finding {
  const ios = iosVersion(userAgent);
  if (ios) return judged('iOS', Number(ios), oldestBrowsers.Safari);
  const windows = /Windows NT (\d+)/.exec(userAgent)?.[1];
  if (windows) return judged('Windows', Number(windows), 10);
  const [name] = Object.entries(systemPatterns).find(([, pattern]) => userAgent.includes(pattern)) ?? [];
  return name ? { verdict: 'good', found: name } : unknown;
}

export function inspectBrowser(userAgent: string): Finding {
  for (const [name, pattern] of browserPatterns) {
    const version = pattern.exec(userAgent)?.[1];
    if (version) return judged(`${name} ${version}`, Number(version), oldestBrowsers[name]);
  }
  // Any other browser on iOS, in-app ones included, uses the system's WebKit, so the iOS version decides.
  const ios = iosVersion(userAgent);
  return ios ? judged(`WebKit (iOS ${ios})`, Number(ios), oldestBrowsers.Safari) : unknown;
}

/** Whether local storage works. The test runs without it, but a reload then loses unsent answers. */
export function canStore(): boolean {
  try {
    localStorage.setItem('mochiaji:probe', '1');
    localStorage.removeItem('mochiaji:probe');
    return true;
  } catch {
    return false;
  }
}
