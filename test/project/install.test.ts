import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { findSystemsFolder } from "../../scripts/cli/data-folder.ts";
import { install } from "../../scripts/cli/install.ts";
import { servePreview } from "../../scripts/cli/serve.ts";
import { listFiles, writeFile, writeJson } from "../../scripts/files.ts";
import { ROOT } from "../../scripts/paths.ts";

vi.mock("node:fs", async (original) => {
  const real = await original();
  return { ...real, cpSync: vi.fn(real.cpSync), renameSync: vi.fn(real.renameSync), rmSync: vi.fn(real.rmSync) };
});

let home;
beforeEach(() => {
  home = fs.mkdtempSync(join(tmpdir(), "home é "));
  return () => {
    vi.resetAllMocks();
    fs.rmSync(home, { recursive: true });
  };
});

function foundryAt(path) {
  const systems = join(home, path, "Data/systems");
  writeFile(join(systems, "other/system.json"), "another system");
  writeFile(join(systems, "../worlds/ours/world.json"), "a world");
  return systems;
}

const computer = (platform = "linux", environment = {}) => ({ platform, home, environment });
const everything = () => ({
  entries: fs.readdirSync(home, { recursive: true }).length,
  files: listFiles(home).map((path) => [path, fs.readFileSync(join(home, path), "utf8")]),
});

describe("finding the data folder", () => {
  test.each([
    ["win32", "AppData/Local/FoundryVTT"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["linux", ".local/share/FoundryVTT"],
  ])("on %s it is %s", (platform, path) => {
    const systems = foundryAt(path);
    expect(findSystemsFolder(undefined, computer(platform))).toBe(systems);
  });

  test("it follows the environment, and a move recorded in Foundry's options", () => {
    const systems = foundryAt("disk/FoundryVTT");
    expect(findSystemsFolder(undefined, computer("win32", { LOCALAPPDATA: join(home, "disk") }))).toBe(systems);
    expect(findSystemsFolder(undefined, computer("linux", { FOUNDRY_VTT_DATA_PATH: "~/disk/FoundryVTT" }))).toBe(
      systems,
    );
    foundryAt(".local/share/FoundryVTT");
    writeJson(join(home, ".local/share/FoundryVTT/Config/options.json"), { dataPath: join(home, "disk/FoundryVTT") });
    expect(findSystemsFolder(undefined, computer())).toBe(systems);
  });

  test.each(["~/vtt", "~/vtt/", " ~/vtt/Data ", "~/vtt/Data/systems/"])("%j names the same folder", (typed) => {
    const systems = foundryAt("vtt");
    expect(findSystemsFolder(typed, computer())).toBe(systems);
  });

  test.each([
    [undefined, /Found no Foundry data folder at .*FoundryVTT/],
    ["", /--data is blank/],
    ["~/missing", /There is no folder .*missing/],
    ["~/vtt/Data/worlds/ours/world.json", /There is no folder/],
    ["~/vtt/Data/worlds", /is not a Foundry data folder/],
  ])("%j is refused with the reason", (typed, reason) => {
    foundryAt("vtt");
    expect(() => findSystemsFolder(typed, computer())).toThrow(reason);
  });
});

describe("installing", () => {
  let systems;
  beforeEach(() => {
    systems = foundryAt("vtt");
    writeFile(join(systems, "stardust-pdb6/system.json"), "the earlier install");
    writeFile(join(systems, "stardust-pdb6/stale.js"), "from the earlier install");
  });

  test("replaces the earlier install whole and touches nothing else", () => {
    const others = () => everything().files.filter(([path]) => !path.includes("/stardust-pdb6/"));
    const before = others();
    const installed = listFiles(install(systems).folder);
    expect(installed).toEqual(expect.arrayContaining(["system.json", "stardust-pdb6.js", "lang/en.json"]));
    expect(installed).not.toContain("stale.js");
    expect(others()).toEqual(before);
    expect(fs.readdirSync(systems)).toEqual(["other", "stardust-pdb6"]);
  });

  test.each([
    ["copying", "cpSync", 3],
    ["moving the earlier one aside", "renameSync", 0],
    ["moving the new one in", "renameSync", 1],
  ])("a failure while %s leaves everything as it was", async (_, call, callsThatWork) => {
    const before = everything();
    const real = await vi.importActual("node:fs");
    for (let count = 0; count < callsThatWork; count++) fs[call].mockImplementationOnce(real[call]);
    fs[call].mockImplementationOnce(() => {
      throw new Error("no space left");
    });
    expect(() => install(systems)).toThrow(/no space left\nNothing was changed/);
    expect(everything()).toEqual(before);
  });

  test("clears away what interrupted installs left, but no folder of the user's", () => {
    writeFile(join(systems, ".stardust-pdb6-aB3dE6/new/system.json"), "half copied");
    writeFile(join(systems, ".stardust-pdb6-Zy9Xw8/old/system.json"), "moved aside");
    writeFile(join(systems, ".stardust-pdb6-backup/system.json"), "the user's");
    expect(install(systems).leftovers).toEqual([]);
    expect(fs.readdirSync(systems)).toEqual([".stardust-pdb6-backup", "other", "stardust-pdb6"]);
  });

  test("succeeds when the earlier install cannot be deleted, and names what is left", () => {
    fs.rmSync.mockImplementationOnce(() => {
      throw new Error("EACCES: permission denied");
    });
    const { folder, leftovers } = install(systems);
    expect(listFiles(folder)).toContain("stardust-pdb6.js");
    expect(leftovers.map((one) => listFiles(one))).toEqual([["old/stale.js", "old/system.json"]]);
  });

  test("installs nothing when another install has cleared away part of its copy", () => {
    const before = everything();
    fs.cpSync.mockImplementationOnce(() => {});
    expect(() => install(systems)).toThrow(/another install ran at the same time\nNothing was changed/);
    expect(everything()).toEqual(before);
  });

  test("refuses to replace a clone of the source", () => {
    writeFile(join(systems, "stardust-pdb6/.git/HEAD"), "work");
    const before = everything();
    expect(() => install(systems)).toThrow(/holds source code/);
    expect(everything()).toEqual(before);
  });
});

test("a clone's packages are installed again if that was interrupted, and only then", () => {
  // With no npm to be found, an attempt to install shows as a failure that names the command.
  const options = { cwd: home, env: { PATH: home }, encoding: "utf8" };
  const setUp = () => spawnSync(process.execPath, [join(ROOT, "scripts/setup.mjs")], options);
  writeFile(join(home, "node_modules/tsx/package.json"), "{}");
  expect(setUp().stderr).toContain("npm ci");
  writeFile(join(home, "node_modules/.package-lock.json"), "{}");
  expect(setUp()).toMatchObject({ status: 0, stderr: "" });
});

describe("the command", () => {
  const run = (...args) =>
    spawnSync(process.execPath, ["--import", "tsx", "scripts/cli/main.ts", ...args], { cwd: ROOT, encoding: "utf8" });

  test("installs and says where", () => {
    const systems = foundryAt("vtt");
    expect(run("install", "--data", join(home, "vtt"))).toMatchObject({ status: 0, stderr: "" });
    expect(JSON.parse(fs.readFileSync(join(systems, "stardust-pdb6/system.json"), "utf8")).id).toBe("stardust-pdb6");
  });

  test.each([
    [["instal"], /no command "instal"[^]*Usage/],
    [["install", "--folder", "x"], /Unknown option '--folder'/],
    [["preview", "--port", "eighty"], /--port must be a whole number/],
    [["preview", "--port", "70000"], /--port must be a whole number/],
  ])("%j fails with a message and no stack", (args, message) => {
    const { status, stderr } = run(...args);
    expect(status).toBe(1);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test("the preview serves the build on loopback, and a second one on its port explains itself", async () => {
    const { url, close } = await servePreview();
    try {
      expect(new URL(url).hostname).toBe("127.0.0.1");
      expect(await (await fetch(`${url}?user=gm`)).text()).toContain("<script");
      expect((await (await fetch(`${url}systems/stardust-pdb6/system.json`)).json()).id).toBe("stardust-pdb6");
      expect((await fetch(`${url}package.json`)).status).toBe(404);
      expect(run("preview", "--port", new URL(url).port).stderr).toMatch(/is in use/);
    } finally {
      await close();
    }
  });
});
