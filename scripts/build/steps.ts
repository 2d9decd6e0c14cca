export interface Step {
  name: string;
  /** Files and folders, from the package root, whose change calls for this step to run again. */
  inputs: string[];
  /** Files and folders that this step alone writes. They are removed before it runs. */
  outputs: string[];
  /** Needed to publish the npm package, but not to play or to test in a browser. */
  packageOnly?: boolean;
  run(): Promise<void>;
}

// Each step imports its tools when it runs, so a build with little to do loads little.
export const STEPS: Step[] = [
  {
    name: "code",
    inputs: ["src"],
    outputs: ["dist/stardust-pdb6.js", "dist/chunks", "dist/LIBRARIES.md"],
    run: async () => (await import("./bundles.ts")).bundleSystem(),
  },
  {
    name: "manifest",
    inputs: ["system.json", "src", "preview/data", "packs", "lang"],
    outputs: ["dist/system.json"],
    run: async () => (await import("./manifest.ts")).writeManifest(),
  },
  {
    name: "language",
    inputs: ["lang"],
    outputs: ["dist/lang"],
    run: async () => (await import("./language.ts")).writeLanguages(),
  },
  {
    name: "templates",
    inputs: ["templates"],
    outputs: ["dist/templates"],
    run: async () => (await import("./templates.ts")).writeTemplates(),
  },
  {
    name: "look",
    inputs: ["styles", "assets"],
    outputs: ["dist/stardust-pdb6.css", "dist/assets"],
    run: async () => {
      (await import("./styles.ts")).writeStyles();
      (await import("./icons.ts")).writeIcons();
      (await import("./conditions.ts")).writeConditionIcons();
      (await import("./copies.ts")).copyPictures();
    },
  },
  {
    name: "tours",
    inputs: ["tours"],
    outputs: ["dist/tours"],
    run: async () => (await import("./copies.ts")).copyTours(),
  },
  {
    name: "licences",
    inputs: ["LICENSE", "CREDITS.md"],
    outputs: ["dist/LICENSE", "dist/CREDITS.md"],
    run: async () => (await import("./copies.ts")).copyLicences(),
  },
  {
    name: "packs",
    inputs: ["packs"],
    outputs: ["dist/packs", "build/packs"],
    run: async () => (await import("../packs/compile.ts")).compilePacks(),
  },
  {
    name: "preview",
    inputs: ["preview"],
    outputs: ["build/preview"],
    run: async () => (await import("./bundles.ts")).bundlePreview(),
  },
  {
    name: "rules",
    inputs: ["src"],
    outputs: ["dist/rules.js", "dist/types"],
    packageOnly: true,
    run: async () => {
      await (await import("./bundles.ts")).bundleRules();
      (await import("./declarations.ts")).writeDeclarations();
    },
  },
  {
    name: "command",
    inputs: ["scripts/cli"],
    outputs: ["build/cli.js", "build/cli-licences.md"],
    packageOnly: true,
    run: async () => (await import("./bundles.ts")).bundleCommand(),
  },
];
