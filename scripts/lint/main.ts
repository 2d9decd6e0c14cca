// The part of `npm run lint` that oxlint cannot do: its patterns neither resolve a relative path nor see folders.
import { join } from "node:path";
import { ROOT } from "../paths.ts";
import { importProblems } from "./problems.ts";

const problems = importProblems(join(ROOT, "src"));
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
