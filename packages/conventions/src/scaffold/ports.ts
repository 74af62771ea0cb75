import type { Codebase } from "../codebase.ts";

const HOLDS_PORTS = /^(?:launchSettings\.json|appsettings.*\.json|.*\.ya?ml|\.env.*|AppHost\.cs|Program\.cs)$/i;
const FIRST_PORT = 5100;
const LAST_PORT = 65_000;

/** Hands out ports that no settings or deployment file of the repository mentions. */
export class Ports {
  readonly #taken: Set<number>;
  readonly #successors = new Map<number, number>();

  constructor({ files, aside }: Codebase) {
    const texts = files.filter(({ name }) => HOLDS_PORTS.test(name)).map((file) => aside.text(file) ?? "");
    this.#taken = new Set(texts.flatMap((text) => text.match(/\b\d{4,5}\b/g) ?? []).map(Number));
  }

  /** The first free port above one of the exemplar's, so that it is in the same range. Asked again, it gives the same. */
  after(port = FIRST_PORT): number {
    let free = this.#successors.get(port);
    if (free !== undefined) return free;
    free = port < 1024 || port > LAST_PORT ? FIRST_PORT : port + 1;
    while (this.#taken.has(free)) free++;
    this.#taken.add(free);
    this.#successors.set(port, free);
    return free;
  }

  /** The same for a port as a file writes it. Port 0 asks for any that is free, and stays. */
  renew(port: string): string {
    return port === "0" ? port : String(this.after(Number(port.replaceAll("_", ""))));
  }

  /** Points local addresses at the ports that have been replaced. */
  follow(text: string): string {
    return text.replace(/(?<=(?:localhost|127\.0\.0\.1)(?:[:,]|; ?Port=|",\s*"Port": ?"?))\d+/g, (port) =>
      String(this.#successors.get(Number(port)) ?? port),
    );
  }
}
