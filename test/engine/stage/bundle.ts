// Makes one script of the preview and `src/` before the engine's tests. Vitest's own loader slows every call
// between files, and would load hundreds of them again for each new client.
import { join } from "node:path";
import { BUILD, ROOT } from "../../../scripts/paths.ts";

export const CLIENT_SCRIPT = join(BUILD, "engine", "client.js");

const DRAWING = ["preview/ui/index.ts", "src/table/features/tracks/strip.ts"].map((path) => join(ROOT, path));

const drawNothing = {
  name: "draw-nothing",
  load: (id) => (DRAWING.includes(join(id)) ? `export * from "/test/engine/stage/blank-screen.ts";` : null),
};

export default async function bundleClient() {
  const { build } = await import("vite");
  await build({
    configFile: false,
    root: ROOT,
    logLevel: "error",
    plugins: [drawNothing],
    build: {
      target: "es2023",
      outDir: join(CLIENT_SCRIPT, ".."),
      minify: false,
      sourcemap: true,
      reportCompressedSize: false,
      ssr: "test/engine/stage/boot.ts",
      rolldownOptions: {
        // The page's address stands for that of the script.
        transform: { define: { "import.meta.url": "location.href" } },
        output: { format: "iife", name: "booted", entryFileNames: "client.js", keepNames: true, strict: true },
      },
    },
    ssr: { noExternal: true },
  });
}
