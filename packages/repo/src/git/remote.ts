import type { Git } from "./git.ts";

export const FORGES = ["github", "gitlab", "azure-devops"] as const;
export type Forge = (typeof FORGES)[number];

/** Where a repository can be read in a browser. */
export interface Remote {
  forge: Forge;
  url: string;
}

/** That of `origin` or, where that is on no known forge, of the first remote that is. */
export async function remoteOf(git: Git): Promise<Remote | undefined> {
  const settings = await git.run("config", "--list", "-z");
  const remotes = Array.from(settings.matchAll(/(?<=^|\0)remote\.([^\n\0]*)\.url\n([^\0]*)/g));
  return [...remotes.filter(([, name]) => name === "origin"), ...remotes]
    .map(([, , address = ""]) => webAddressOf(address))
    .find(Boolean);
}

/** Only the host and the path are kept, so a user name, a password or a token in the address never is. */
export function webAddressOf(address: string): Remote | undefined {
  const spelt = address.includes("://") ? address : address.replace(/^([^/:]+):\/?/, "ssh://$1/");
  if (!/^(?:https?|ssh|git|git\+ssh):\/\//i.test(spelt) || !URL.canParse(spelt)) return undefined;
  const { protocol, hostname, origin, pathname } = new URL(spelt);
  // A password with a slash in it makes its user name look like the host, and its own end like the path.
  if (pathname.includes("@")) return undefined;
  // A suffix such as that of github.com-work picks a key in the user's SSH configuration.
  const host = hostname.toLowerCase().replace(/^(?:(?:alt)?ssh\.)?(git(?:hub|lab)\.com)(?:-[\w-]+)?$/, "$1");
  const path = pathname.replace(/\/+$/, "");
  const site = protocol.startsWith("http") ? origin : `https://${host}`;

  const [, organization, project, name] = /^\/v3\/([^/]+)\/([^/]+)\/([^/]+)$/.exec(path) ?? [];
  if (name && ["ssh.dev.azure.com", "vs-ssh.visualstudio.com"].includes(host))
    return { forge: "azure-devops", url: `https://dev.azure.com/${organization}/${project}/_git/${name}` };
  if (path.includes("/_git/")) return { forge: "azure-devops", url: site + path };
  const labels = host.includes(".") ? host.split(/[.-]/) : [];
  const forge = host.endsWith(".ghe.com") ? "github" : FORGES.find((each) => labels.includes(each));
  return forge && { forge, url: site + path.replace(/\.git$/, "") };
}
