import type { TargetRelease } from "../releases.ts";

const UBUNTU = "bionic|focal|jammy|noble|resolute";
const DEBIAN = "(?:stretch|buster|bullseye|bookworm|trixie)(?:-slim)?";

/**
 * The systems on which each release's images are built, as dotnet/dotnet-docker listed them in August 2026. Of one
 * family, the first takes the place of any that is gone.
 */
const SYSTEMS: Record<TargetRelease, string> = {
  8: "bookworm-slim noble jammy alpine3.24 alpine3.23 azurelinux3.0 ltsc2022 ltsc2025 ltsc2019 1809",
  9: "bookworm-slim noble alpine3.24 alpine3.23 azurelinux3.0 ltsc2022 ltsc2025 ltsc2019 1809",
  10: "noble resolute alpine3.24 alpine3.23 azurelinux3.0 ltsc2022 ltsc2025",
  11: "resolute alpine3.24 azurelinux4.0 ltsc2025",
};

const FAMILIES = [
  DEBIAN,
  UBUNTU,
  String.raw`alpine\d+\.\d+`,
  String.raw`(?:cbl-mariner|azurelinux)\d\.\d`,
  String.raw`ltsc\d{4}|1[89]0[39]|2004|20H2`,
];

/** The system in a tag, such as `jammy` in `8.0-jammy-chiseled`. */
export const SYSTEM = new RegExp(`(?<=^|-)(?:${FAMILIES.join("|")})(?=$|-)`);

/** The system itself if the target has images for it, else the nearest one that it has. */
export function systemFor(old: string, target: TargetRelease): string {
  const offered = SYSTEMS[target].split(" ");
  const isIn = (family: string, system: string) => new RegExp(`^(?:${family})$`).test(system);
  const firstOf = (family = "") => offered.find((system) => isIn(family, system));
  // From .NET 10 on, Ubuntu stands in for Debian.
  return offered.includes(old)
    ? old
    : (firstOf(FAMILIES.find((family) => isIn(family, old))) ?? firstOf(UBUNTU) ?? old);
}

/** A tag that names no system is Debian up to .NET 9, and Ubuntu after. */
export function leavesDebian(variant: string, release: number, target: TargetRelease): boolean {
  const isDebian = new RegExp(DEBIAN).test(variant) || (release < 10 && /^(?:-(?:amd64|arm\w+))?$/.test(variant));
  return isDebian && target >= 10;
}
