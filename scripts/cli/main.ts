import { join } from "node:path";
import { parseArgs } from "node:util";
import { runCommand } from "../command.ts";
import { readJson } from "../files.ts";
import { ROOT } from "../paths.ts";
import { findSystemsFolder } from "./data-folder.ts";
import { install } from "./install.ts";
import { servePreview } from "./serve.ts";

const DEFAULT_PORT = "30066";

const USAGE = `Usage:
  stardust-pdb6 install [--data DIR]   Put the system in a Foundry data folder (by default, the usual one)
  stardust-pdb6 preview [--port N]     Try the system in a browser, without Foundry (default port ${DEFAULT_PORT})
  stardust-pdb6 --version | --help`;

function installCommand(args: string[]): void {
  const { data } = parseArgs({ args, options: { data: { type: "string" } } }).values;
  const { folder, leftovers } = install(findSystemsFolder(data));
  console.log(`Installed in ${folder}`);
  for (const leftover of leftovers) console.log(`Could not delete ${leftover}. It is not needed: delete it by hand.`);
  console.log(`Restart Foundry, then create a world with the game system "Stardust RPG & PDB-6".`);
}

async function previewCommand(args: string[]): Promise<void> {
  const { port } = parseArgs({ args, options: { port: { type: "string", default: DEFAULT_PORT } } }).values;
  if (!/^\d+$/.test(port.trim()) || Number(port) > 65535) {
    throw new Error(`--port must be a whole number from 0 to 65535, not "${port}".`);
  }
  const { url } = await servePreview({ port: Number(port) }).catch((cause: NodeJS.ErrnoException) => {
    throw cause.code === "EADDRINUSE" ? new Error(`Port ${port} is in use. Choose another with --port.`) : cause;
  });
  console.log(`The preview, a stand-in for Foundry, is at ${url}
Join as a player in another tab: ${url}?user=player1
Stop it with Ctrl+C.

To install the system into Foundry: npx stardust-pdb6 install [--data DIR]`);
}

await runCommand(async () => {
  const words = process.argv.slice(2);
  const [command, ...args] = words;
  if (!command || command === "help" || words.includes("--help") || words.includes("-h")) console.log(USAGE);
  else if (command === "--version") console.log(readJson<{ version: string }>(join(ROOT, "package.json")).version);
  else if (command === "install") installCommand(args);
  else if (command === "preview") await previewCommand(args);
  else throw new Error(`There is no command "${command}".\n${USAGE}`);
});
