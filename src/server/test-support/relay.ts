import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** A TCP relay before the database at `target`, which can go silent as a network does in a failover. */
export async function startRelay(target: string) {
  const { hostname, port } = new URL(target);
  const sockets: Socket[] = [];
  const silent = new Set<Socket>();
  let isDown = false;
  let trigger: { text: string; resolve(): void } | undefined;

  /** The connections that are open now pass nothing more, and neither end is told. New ones work. */
  function failOver() {
    for (const socket of sockets) silent.add(socket);
  }

  function pass(from: Socket, to: Socket) {
    sockets.push(from);
    from.on('error', () => {});
    from.on('close', () => silent.has(from) || to.destroy());
    from.on('end', () => silent.has(from) || to.end());
    from.on('data', (chunk) => {
      if (trigger && chunk.includes(trigger.text)) {
        failOver();
        trigger.resolve();
        trigger = undefined;
      }
      if (!silent.has(from)) to.write(chunk);
    });
  }

  const relay = createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
    const server = connect({ host: hostname, port: Number(port), noDelay: true });
    pass(client, server);
    pass(server, client);
    if (isDown) failOver();
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    relay.close();
  });

  return {
    url: Object.assign(new URL(target), { port: (relay.address() as AddressInfo).port }).href,
    /** Fails over as this text is about to pass. */
    failOverAt: (text: string) =>
      new Promise<void>((resolve) => {
        trigger = { text, resolve };
      }),
    /** New connections are silent too. */
    goDown() {
      isDown = true;
      failOver();
    },
  };
}
