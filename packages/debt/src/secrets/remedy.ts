import type { PlacedSecret } from "./placed.ts";

/** What to do about one secret, in the terms of the file that holds it. */
export function remedyFor(secret: PlacedSecret, path: string, isManifest: boolean, isForDevelopment: boolean): string {
  const { kind } = secret;
  if (kind === "Data Protection key")
    return "Delete the file and ignore its folder, so that a new key is made. Keep the key ring outside the repository.";
  if (kind === "key store" || (kind.endsWith("private key") && !secret.name))
    return isForDevelopment
      ? "Check that nothing shared trusts this key, or have each developer generate one."
      : "Replace the key wherever it is trusted, delete it here, and load the new one from a key vault or certificate store.";
  const first = isForDevelopment
    ? "Check that it gives no access to a shared system, or"
    : kind === "signing key"
      ? "Generate a new key, which ends the tokens signed with this one, and"
      : `${secret.strength === "issued" ? "Revoke it" : "Change it"}${secret.host ? ` on ${secret.host}` : ""}, then`;
  return `${first} ${wayToSupply(secret, path, isManifest, isForDevelopment)}.`;
}

function wayToSupply(secret: PlacedSecret, path: string, isManifest: boolean, isForDevelopment: boolean): string {
  const { name, parents, isArgument, isComment } = secret;
  const it = name ? `\`${name}\`` : "it";
  if (isComment) return "delete the comment";
  if (isArgument) return "give the command a variable that the pipeline's secret store fills";
  if (/(?:^|\/)appsettings[^/]*\.json$/i.test(path) && name) {
    const keys = [...parents, name];
    return isForDevelopment
      ? `move it with \`dotnet user-secrets set ${keys.join(":")}\``
      : `empty it here and supply \`${keys.join("__")}\` from the environment or a secret store`;
  }
  if (/nuget\.config$/i.test(path)) return "supply it as `NuGetPackageSourceCredentials_<source>` in the environment";
  if (/compose[^/]*\.ya?ml$/i.test(path)) return `read ${it} from an \`.env\` file that git ignores`;
  if (/dockerfile[^/]*$/i.test(path)) return `pass ${it} when the container starts, or by \`RUN --mount=type=secret\``;
  if (isManifest && /\.ya?ml$/i.test(path))
    return `take ${it} by \`secretKeyRef\` from a Secret that is made outside the repository`;
  if (/\.config$/i.test(path)) return `move ${it} to a \`configSource\` file that git ignores`;
  if (/\.cs$/i.test(path)) return `read ${it} from configuration`;
  return `supply ${it} from the environment or a secret store`;
}
