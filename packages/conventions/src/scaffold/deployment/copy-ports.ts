import { applyEdits, rewrite } from "@skillwright/edits";
import { valuesIn } from "@skillwright/edits/yaml";
import type { Ports } from "../ports.ts";

const HOST_PORT_KEYS = ["nodePort", "hostPort", "published"];
/** The port of the host in `127.0.0.1:5101:8080/tcp`, or its default in `${PORT:-5101}:8080`. */
const PUBLISHED = /(?<=^(?:[\d.]+:)?)(?:(\d+)|\$\{\w+:?-(\d+)\})(?=:\d+(?:\/\w+)?$)/;
/** Not a container's, as in `orders:8080` and `5101:8080`, and no part of a version or a name. */
const ON_THIS_MACHINE = /(?<=localhost:|127\.0\.0\.1:|(?:port|-p)\W{1,4}|\s)\d{4,5}(?![\w.-])/gi;

/** Inside a container nothing can clash, so only the ports that it publishes are new. */
export function withOwnHostPorts(
  text: string,
  ports: Ports,
  variable: string,
  balancerPorts: readonly string[],
): string {
  const values = valuesIn(text);
  const isBalancer = values.some(({ key, value }) => key === "type" && value === "LoadBalancer");
  const inside = values.flatMap(
    ({ key, value }) => (key === undefined && PUBLISHED.test(value) && /:(\d+)(?:\/\w+)?$/.exec(value)?.[1]) || [],
  );
  const renewed = new Map<string, string>();
  const renew = (port: string) => renewed.set(port, ports.renew(port)).get(port) ?? port;
  const variables: string[] = [];
  const variableFor = (port: string) => {
    const place = variables.includes(port) ? variables.indexOf(port) : variables.push(port) - 1;
    return `${variable}_PORT${place > 0 ? `_${place + 1}` : ""}`;
  };
  const edits = rewrite(text, values, (value, { key }) => {
    if (key === "port" && isBalancer && balancerPorts.includes(value)) return renew(value);
    if (key !== undefined) return HOST_PORT_KEYS.includes(key) ? value.replace(/^\d+/, renew) : value;
    return value.replace(PUBLISHED, (_, port?: string, fallback = "") =>
      port ? renew(port) : `\${${variableFor(fallback)}:-${renew(fallback)}}`,
    );
  });
  // The service may be told the port on which it is reached from outside.
  return applyEdits(text, edits).replace(/(?<=localhost:|127\.0\.0\.1:|PORT\W{1,3})\d+/g, (port) =>
    inside.includes(port) ? port : (renewed.get(port) ?? port),
  );
}

/** Where each service is started on a port that no other has, so is the new one. */
export function withOwnLocalPorts(text: string, siblings: readonly string[], ports: Ports): string {
  const portsIn = (entry: string): string[] => entry.match(ON_THIS_MACHINE) ?? [];
  const others = siblings.flatMap(portsIn);
  if (others.length === 0) return ports.follow(text);
  return text.replace(ON_THIS_MACHINE, (port, at: number) =>
    others.includes(port) || !/localhost|port|-p\b/i.test(text.slice(Math.max(0, at - 12), at))
      ? port
      : ports.renew(port),
  );
}
