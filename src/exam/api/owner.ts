import type { signInChannel } from '../../contract/call.ts';
import { DeviceStore } from '../saving/device-store.ts';

// Whose tab this is, by test. The tab names them in each call, and the server refuses if the cookie, which all tabs
// share, has become someone else's. The owner outlasts a reload, and changes only when someone signs in here.

const stored = new DeviceStore('mochiaji:owner:', () => sessionStorage);
const inMemory = new Map<string, string>();

/** Null until the tab has met a sign-in. */
export function ownerOf(testKey: string): string | null {
  return inMemory.get(testKey) ?? stored.get(testKey);
}

export function learnOwner(testKey: string, owner: string): void {
  inMemory.set(testKey, owner);
  stored.set(testKey, owner);
}

/** Nothing stays on the device. The page still remembers, so that its back button leads to nobody else's menu. */
export function forgetStoredOwner(testKey: string): void {
  const owner = ownerOf(testKey);
  if (owner) inMemory.set(testKey, owner);
  stored.remove(testKey);
}

/** An examinee's sign-in ends the staff's on this browser, whose tabs then cover their screens. */
export function announceSignIn(): void {
  const channel = new BroadcastChannel('mochiaji-sign-in' satisfies typeof signInChannel);
  channel.postMessage(null);
  channel.close();
}
