import type { signInChannel } from '../../contract/call.ts';
import { DeviceStore } from '../saving/device-store.ts';

// Each tab remembers its owner, the person signed in to a test there, and names them in every call. The
// server refuses the call if the cookie, which all tabs share, has become someone else's. The owner survives
// a reload, and changes only when someone signs in from this tab.

const stored = new DeviceStore('mochiaji:owner:', () => sessionStorage);
const inMemory = new Map<string, string>();

/** Returns null until a reply from the server has named the person who is signed in. */
export function ownerOf(testKey: string): string | null {
  return inMemory.get(testKey) ?? stored.get(testKey);
}

export function learnOwner(testKey: string, owner: string): void {
  inMemory.set(testKey, owner);
  stored.set(testKey, owner);
}

/** Removes the owner from storage but not from memory, so that Back cannot open another person's menu. */
export function forgetStoredOwner(testKey: string): void {
  const owner = ownerOf(testKey);
  if (owner) inMemory.set(testKey, owner);
  stored.remove(testKey);
}

/** Tells staff tabs to hide their screens, because an examinee's sign-in ends the staff's on this browser. */
export function announceSignIn(): void {
  const channel = new BroadcastChannel('mochiaji-sign-in' satisfies typeof signInChannel);
  channel.postMessage(null);
  channel.close();
}
