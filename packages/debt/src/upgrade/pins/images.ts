// Images of .NET wherever they are named: Dockerfiles, Compose files, pipelines, dev containers and project files.
import { rangeIn, readDockerfile, type TracedText } from "@skillwright/dotnet-projects/runtimes";
import type { PlanDraft } from "../draft.ts";
import type { Moves } from "../moves.ts";
import { leavesDebian, SYSTEM, systemFor } from "./image-tags.ts";
import { mayMoveRuntime, mayMoveSdk } from "./permission.ts";
import { isInComment, type PinFile } from "./pin-file.ts";

const VERSION = String.raw`(?<version>\d+\.\d+(?:\.\d+)?(?:-(?:preview|rc)(?:\.\d+)?)?)`;
const ENDING = String.raw`(?<variant>(?:-[\w.]+)*)(?<digest>@sha256:\w+)?`;

/** `prefix` is a part that the target's image does not have. The registry is left open, since teams mirror these images. */
const IMAGES = [
  String.raw`\bdotnet/(?<prefix>core/)?(?:nightly/)?(?<holds>sdk|aspnet|runtime|runtime-deps):${VERSION}${ENDING}`,
  String.raw`\b(?<holds>devcontainers)/dotnet(?:core)?:(?<prefix>(?:dev|\d+(?:\.\d+){0,2})-(?=\d))?${VERSION}${ENDING}`,
  String.raw`\bazure-functions/dotnet-isolated:[\d.]+-dotnet-isolated${VERSION}${ENDING}`,
  String.raw`\blambda/dotnet:(?<version>\d+)(?:\.\d[\d.]*)?${ENDING}`,
].map((pattern) => new RegExp(pattern, "dg"));

/** Where these stand, the tag cannot be told or has no counterpart. */
const UNFOLLOWED =
  /\bdotnet\/(?:core\/)?(?:sdk|aspnet|runtime|runtime-deps):\$|\bmicrosoft\/(?:dotnet|aspnetcore(?:-build)?):/;

export function moveImages(file: PinFile, moves: Moves, draft: PlanDraft): void {
  const { path, text, form } = file;
  if (form === "prose") return;
  const stages = form === "automation" && /^\s*FROM\s/im.test(text) ? readDockerfile(text).images : [];
  const written = Array.from(text.matchAll(/[\w./-]*(?:dotnet|aspnetcore)[\w./-]*:[\w.@:-]+/g))
    .filter(({ index }) => !isInComment(text, index) && !stages.some(({ offsets }) => offsets.includes(index)))
    .map(({ 0: image, index }) => ({ text: image, offsets: Array.from(image, (_, at) => index + at) }));
  for (const image of [...stages, ...written]) {
    for (const pattern of IMAGES)
      for (const match of image.text.matchAll(pattern)) moveImage(image, match, file, moves, draft);
    if (UNFOLLOWED.test(image.text) && moves.moving.size > 0) {
      const message = `The version of ${image.text} was not moved: it is given elsewhere, or the image has a new name. Make it an image of .NET ${moves.target}.`;
      draft.remark(draft.placeOf(path, image.offsets[0] ?? 0), "unmoved-image", message);
    }
  }
  for (const { indices } of text.matchAll(/<ContainerFamily>([a-z]+[\d.]*)/dg)) {
    const [start = 0, end = 0] = indices?.[1] ?? [];
    const family = text.slice(start, end);
    if (SYSTEM.test(family) && file.projects.every((project) => moves.leftBy(project)))
      draft.edit(path, "image", { start, end }, systemFor(family, moves.target));
  }
}

function moveImage(
  image: TracedText,
  { groups = {}, indices }: RegExpExecArray,
  file: PinFile,
  moves: Moves,
  draft: PlanDraft,
): void {
  const { version = "", variant = "", holds, digest } = groups;
  const { target } = moves;
  const release = Number.parseFloat(version);
  const spanOf = (group: string) => indices?.groups?.[group] ?? [0, 0];
  const at = image.offsets[spanOf("version")[0]] ?? 0;
  const builds = holds === "sdk" || holds === "devcontainers";
  if (!(builds ? mayMoveSdk(release, file, moves) : mayMoveRuntime(release, at, file, moves, draft))) return;

  const place = draft.placeOf(file.path, at);
  const put = ([start = 0, end = 0]: readonly number[], text: string) => {
    const range = rangeIn(image, start, end);
    if (range) draft.edit(file.path, "image", range, text);
    else if (end > start)
      draft.block(place, "unmoved-image", `${image.text} is pieced together. Give it a tag of .NET ${target} by hand.`);
  };
  const isLambda = !version.includes(".");
  put([spanOf("version")[0], spanOf("variant")[0]], isLambda ? String(target) : `${target}.0`);
  put(spanOf("prefix"), "");
  put(spanOf("digest"), "");
  const system = holds && SYSTEM.exec(variant);
  if (system) {
    const start = spanOf("variant")[0] + system.index;
    const fitting = systemFor(system[0], target);
    put([start, start + system[0].length], holds === "devcontainers" ? fitting.replace("-slim", "") : fitting);
  }
  if (digest || /^\d+\.\d+\.\d/.test(version))
    draft.remark(
      place,
      "exact-image",
      `The image was pinned to one build, and now follows ${target}.0. Pin it again to today's ${digest ? "digest" : "patch"}.`,
    );
  if (holds && leavesDebian(variant, release, target) && /\bapt(?:-get)?\s[^\n]*\binstall\b/.test(file.text))
    draft.remark(
      { ...place, line: draft.placeOf(file.path, file.text.search(/\bapt(?:-get)?\s[^\n]*\binstall\b/)).line },
      "ubuntu-image",
      `The images of .NET ${target} are Ubuntu, not Debian. Check the packages and sources that apt is given.`,
    );
  if (holds === "aspnet" && release < 8 && !/ASPNETCORE_(?:URLS|HTTP_PORTS)/.test(file.text))
    draft.remark(
      place,
      "container-port",
      "From .NET 8 on, the container listens on 8080 and not on 80. Change the port mappings, or set ASPNETCORE_HTTP_PORTS=80.",
    );
}
