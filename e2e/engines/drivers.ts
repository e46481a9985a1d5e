import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Builder } from 'selenium-webdriver';
import BrowsingContext from 'selenium-webdriver/bidi/browsingContext.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

// Debian's own WebKit and Firefox, over WebDriver. Playwright drives only its own patched builds of them.

export const phone = { width: 390, height: 844 };

/** A driver on a port of its own, with a home folder that is removed with it. */
async function startDriver(commandOf: (port: number, home: string) => string[]) {
  const [port, home] = [await findFreePort(), mkdtempSync(path.join(tmpdir(), 'mochiaji-browser-'))];
  const [command, ...args] = commandOf(port, home);
  const env = { ...process.env, HOME: home, XDG_CONFIG_HOME: home, TMPDIR: home };
  // In a group of its own, so that the browser and the X server end with it.
  const child = spawn(command, args, { env, detached: true, stdio: 'ignore' });
  await once(child, 'spawn');
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, 60_000);

  const stop = async () => {
    process.kill(-child.pid, 'SIGTERM');
    await once(child, 'exit');
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  };
  return { url, stop };
}

async function webkit() {
  const driver = await startDriver((port, home) => {
    // MiniBrowser's toolbar would keep the window wider than a phone.
    for (const gtk of ['gtk-3.0', 'gtk-4.0']) {
      mkdirSync(path.join(home, gtk));
      const css = '* { min-width: 0; padding: 0; margin: 0; }';
      writeFileSync(path.join(home, gtk, 'gtk.css'), css);
    }
    return ['xvfb-run', '--auto-servernum', 'WebKitWebDriver', `--port=${port}`];
  });
  const resize = (browser) => browser.manage().window().setRect(phone);
  return { ...driver, resize, capabilities: { browserName: 'MiniBrowser' } };
}

async function firefox() {
  const driver = await startDriver((port) => ['geckodriver', `--port=${port}`, '--websocket-port=0']);
  const capabilities = {
    browserName: 'firefox',
    webSocketUrl: true,
    'moz:firefoxOptions': { args: ['--headless'] },
  };
  // Its window is never narrower than 500px, so the viewport is set instead.
  const resize = async (browser) => {
    const tab = await BrowsingContext(browser, { browsingContextId: await browser.getWindowHandle() });
    await tab.setViewport(phone.width, phone.height);
  };
  return { ...driver, resize, capabilities };
}

export const engines = { WebKit: webkit, Firefox: firefox };

export async function openBrowser(engine: keyof typeof engines) {
  const { url, capabilities, resize, stop } = await engines[engine]();
  try {
    const browser = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    await resize(browser);
    return { browser, close: () => browser.quit().finally(stop) };
  } catch (error) {
    await stop();
    throw error;
  }
}
