// The data of a large fleet is compressed, so that its page can still be mailed. That of a small page stays readable.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { PageData } from "./page-data.ts";

const MOST_PLAIN = 1_000_000;

/** Text that can stand in a script element. */
export function pack(data: PageData): string {
  const json = JSON.stringify(data);
  if (json.length <= MOST_PLAIN) return json.replaceAll("<", "\\u003c");
  return JSON.stringify(btoa(strFromU8(deflateSync(strToU8(json)), true)));
}

export function unpack(text: string): PageData {
  const value: PageData | string = JSON.parse(text);
  return typeof value === "string" ? JSON.parse(strFromU8(inflateSync(strToU8(atob(value), true)))) : value;
}
