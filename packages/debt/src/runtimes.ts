import { supportOf } from "@skillwright/dotnet-projects";

/** The runtimes that these target frameworks stand for, each with whether it is supported today. */
export function runtimesNamed(monikers: readonly string[]): { name: string; supported?: boolean }[] {
  const states = new Map(
    monikers.map((moniker) => supportOf(moniker, new Date())).map(({ runtime, state }) => [runtime, state]),
  );
  return [...states]
    .map(([runtime, state]) => ({ name: runtime, ...(state !== "unknown" && { supported: state !== "ended" }) }))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}
