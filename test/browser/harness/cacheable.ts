import { once } from "node:events";
import { createServer, get } from "node:http";
import type { AddressInfo } from "node:net";
import type { PreviewServer } from "../../../scripts/cli/serve.ts";

/** Passes on what the preview's own server gives, marked so that a browser never asks for it again. */
export async function serveCacheable(origin: string): Promise<PreviewServer> {
  const server = createServer((request, response) => {
    const asked = get(origin, { path: request.url }, (answer) => {
      response.writeHead(answer.statusCode ?? 502, { ...answer.headers, "cache-control": "max-age=86400, immutable" });
      answer.pipe(response);
    });
    asked.on("error", () => response.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
