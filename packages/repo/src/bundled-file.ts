import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** A large file that a server keeps beside its scripts. The package of all the servers has it once, beside one of them. */
export function bundledFile(name: string, script: string): string {
  const own = new URL(name, script);
  return fileURLToPath(existsSync(own) ? own : new URL(`../../csharp-syntax/dist/${name}`, script));
}
