// Commands in a Markdown page, and the output that the page shows for them.

export interface Example {
  commands: string;
  /** Without the blank lines, and those that only mark a gap. */
  shown: string[];
}

const GAP = "…";
const EXAMPLE = /^```sh\n(.*?)^```\n(?:\n```text\n(.*?)^```$)?/gms;

/** Each `sh` block, with the `text` block that directly follows it. */
export function examplesIn(markdown: string): Example[] {
  return Array.from(markdown.replaceAll("\r\n", "\n").matchAll(EXAMPLE), ([, commands = "", output = ""]) => ({
    commands,
    shown: output.split("\n").filter((line) => line !== "" && line !== GAP),
  }));
}

/** The first shown line that is not in the output after those before it. A gap inside a line stands for any text. */
export function firstMissing(shown: readonly string[], output: string): string | undefined {
  const rest = output.split(/\r?\n/);
  return shown.find((line) => {
    const parts = line.split(GAP).map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    const pattern = new RegExp(`^${parts.join(".*")}$`);
    const at = rest.findIndex((each) => pattern.test(each));
    rest.splice(0, at + 1);
    return at < 0;
  });
}
