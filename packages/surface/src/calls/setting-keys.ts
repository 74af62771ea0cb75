/** The key of the setting that an expression reads. */
import { lastNameOf } from "@skillwright/csharp";
import { UNKNOWN_PART } from "../routes.ts";
import { simpleNameOf } from "../type-shapes.ts";
import { NOT_KNOWN } from "./alternatives.ts";
import { statedTypeOf } from "./bodies.ts";
import type { Flow } from "./flow.ts";
import { argumentsIn, at, callIn, type Held } from "./held.ts";
import { OPEN_PART, plain, settingPart } from "./marks.ts";

const SECTIONS = ["GetSection", "GetRequiredSection"];

export class SettingKeys {
  /** `of` gives the texts of a value, and `mayStep` counts a step against their bound. */
  constructor(
    private readonly flow: Flow,
    private readonly of: (held: Held) => string[],
    private readonly mayStep: () => boolean,
  ) {}

  /** A property of a package's options class, which `Get<T>()` or a helper like it has filled from a section. */
  ofBoundOptions(holder: Held, name: string): string[] {
    if (holder.file.typeOf(holder.expression).kind === "named") return NOT_KNOWN;
    const [call] = this.flow.trail(holder).flatMap((each) => {
      const made = callIn(each);
      return made && statedTypeOf(made) ? made : [];
    });
    if (!call) return NOT_KNOWN;
    const section = call.receiver && this.sectionOf(at(call, call.receiver));
    const keys = section ? [section] : argumentsIn(call).flatMap((each) => this.of(each));
    return keys.length === 1 ? keys.map((key) => keyed(key, name)) : NOT_KNOWN;
  }

  /** The properties and sections that lead to an object, which are the likely parts of its key. */
  holderNames(holders: readonly Held[]): string[] {
    return holders.flatMap(({ expression, ...place }) => {
      const call = callIn({ expression, ...place });
      if (call?.receiver) return plain(this.sectionOf(at(call, call.receiver))).replaceAll(UNKNOWN_PART, "");
      const names: string[] = [];
      for (let part = expression; part.kind === "access"; part = part.left) names.unshift(part.name.name);
      return names;
    });
  }

  setting(holder: Held, keys: readonly string[]): string[] {
    const type = holder.file.typeOf(holder.expression);
    const name = `${simpleNameOf(type)} ${lastNameOf(holder.expression)?.name}`;
    const section = this.sectionOf(holder);
    if (section || /Configuration|AppSettings/i.test(name)) return keys.map((key) => keyed(section, key));
    // A dictionary among a class's options is bound to a section.
    return keys.map((key) =>
      /^[\w.-]+$/.test(key) && holder.expression.kind === "access"
        ? `{~${holder.expression.name.name}:${key}}`
        : UNKNOWN_PART,
    );
  }

  /** Empty for the configuration as a whole. */
  sectionOf(holder: Held): string {
    const [call] = this.flow.makers(holder, ...SECTIONS);
    const [key] = call ? argumentsIn(call) : [];
    if (!call?.receiver || !key || !this.mayStep()) return "";
    return [this.sectionOf(at(call, call.receiver)), this.of(key)[0]].filter(Boolean).join(":");
  }
}

export function keyed(section: string, key: string): string {
  return `${section}${key}`.includes("{^") ? OPEN_PART : settingPart([section, key].filter(Boolean).join(":"));
}
