import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

const FOLDER = "/games/gemfall/";

/**
 * A plain static host with the page in a subfolder. It can be switched off, and can change to a later
 * release, in which every script and style sheet has another name and the old ones are gone.
 */
export async function staticHost(source: string | undefined) {
  const host = { url: "", isLater: false, strays: [] as string[], stop };
  const server = createServer(async ({ url = "" }, response) => {
    if (!url.startsWith(FOLDER)) host.strays.push(url);
    const name = url.slice(FOLDER.length);
    const isGone = host.isLater && /^assets\/.*(?<!\.later)\.(js|css)$/.test(name);
    const file = await fetch(new URL(isGone ? "gone" : name.replace(".later.", "."), source));
    const type = file.headers.get("content-type") ?? "";
    const bytes = Buffer.from(await file.arrayBuffer());
    response.writeHead(file.status, { "content-type": type });
    response.end(host.isLater && type.startsWith("text/") ? later(String(bytes)) : bytes);
  });

  function stop() {
    server.close();
    server.closeAllConnections();
  }

  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`;
  return host;
}

function later(text: string): string {
  return text
    .replace(/(-[\w-]{8})\.(js|css)\b/g, "$1.later.$2")
    .replace(/"revision":"/g, '"revision":"later')
    .replace("<html ", "<html data-release=later ");
}
