import { join } from "node:path";
import { build, type InlineConfig, type Rolldown } from "vite";
import { writeFile } from "../files.ts";
import { BUILD, DIST, ROOT, SYSTEM_ID } from "../paths.ts";

const COMMON = { configFile: false, root: ROOT, logLevel: "warn" } satisfies InlineConfig;
const OUTPUT = { target: "es2023", emptyOutDir: false, reportCompressedSize: false };

/** Foundry revives a saved Roll or die by the name of its class. Functions' names would cost 5 KB, gzipped. */
const keepNames = { class: true, function: false };

export async function bundleSystem(): Promise<void> {
  const [{ output }] = (await build({
    ...COMMON,
    build: {
      ...OUTPUT,
      outDir: DIST,
      lib: { entry: "src/main.ts", formats: ["es"] },
      license: { fileName: "LIBRARIES.md" },
      rolldownOptions: {
        // Later chunks take what they share from the start chunk, so all that loads at start is one file.
        preserveEntrySignatures: "allow-extension",
        // Importing a layer's index.ts then brings only the files that are used, so the rest can load later.
        treeshake: { moduleSideEffects: false },
        output: {
          entryFileNames: "chunks/start-[hash].js",
          chunkFileNames: "chunks/[name]-[hash].js",
          minify: {
            compress: { keepNames },
            mangle: { toplevel: true, keepNames },
            codegen: { removeWhitespace: true },
          },
          comments: false,
        },
      },
    },
  })) as [Rolldown.RolldownOutput];
  // The start chunk is not the entry itself: a host may add a query to the entry's address, and a chunk importing it
  // back would then run it a second time.
  writeFile(join(DIST, `${SYSTEM_ID}.js`), `import"./${output[0].fileName}";\n`);
}

export async function bundleRules(): Promise<void> {
  await build({
    ...COMMON,
    build: {
      ...OUTPUT,
      outDir: DIST,
      minify: false,
      lib: { entry: "src/rules.ts", formats: ["es"], fileName: "rules" },
    },
  });
}

export async function bundlePreview(): Promise<void> {
  await build({
    ...COMMON,
    root: join(ROOT, "preview"),
    build: {
      ...OUTPUT,
      outDir: join(BUILD, "preview"),
      minify: false,
      chunkSizeWarningLimit: Infinity,
      license: { fileName: "licences.md" },
      rolldownOptions: { output: { keepNames: true } },
    },
  });
}

/** The command line carries its few libraries inside, so the package has no dependencies. */
export async function bundleCommand(): Promise<void> {
  await build({
    ...COMMON,
    ssr: { noExternal: true },
    build: {
      ...OUTPUT,
      outDir: BUILD,
      ssr: "scripts/cli/main.ts",
      license: { fileName: "cli-licences.md" },
      rolldownOptions: { output: { entryFileNames: "cli.js", banner: "#!/usr/bin/env node" } },
    },
  });
}
