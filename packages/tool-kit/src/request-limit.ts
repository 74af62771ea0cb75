// The SDK's transport closes, with no error, on a message of over 10 MiB. So such a message is stopped before it gets
// there.
import { Transform } from "node:stream";

const MAX_MEGABYTES = 10;
const EDGE = 300;

const ID = String.raw`"id"\s*:\s*(-?\d+|"[^"\\\p{Cc}]*")`;
const OTHER = String.raw`"(?:jsonrpc|method)"\s*:\s*"[^"]*"`;
/** A request's id stands before its `params` or after them, so it is near one end. */
const ID_AT_START = new RegExp(String.raw`^\s*\{\s*(?:${OTHER}\s*,\s*)*${ID}`, "u");
const ID_AT_END = new RegExp(String.raw`${ID}(?:\s*,\s*${OTHER})*\s*\}\s*$`, "u");

/** Passes on each line that is within the limit. For any other it gives `answer` the error to send back. */
export function requestLimit(answer: (line: string) => void): Transform {
  let pieces: Buffer[] = [];
  let size = 0;
  let start = "";
  let end = "";
  const take = (piece: Buffer) => {
    size += piece.length;
    start += piece.toString("utf8", 0, Math.max(0, EDGE - start.length));
    end = (end + piece.subarray(-EDGE).toString()).slice(-EDGE);
    if (size <= MAX_MEGABYTES * 1e6) pieces.push(piece);
    else pieces = [];
  };
  return new Transform({
    transform(chunk: Buffer, _, done) {
      for (let from = 0; from < chunk.length; ) {
        const afterBreak = chunk.indexOf("\n", from) + 1;
        take(chunk.subarray(from, afterBreak || undefined));
        if (afterBreak === 0) break;
        if (pieces.length > 0) this.push(Buffer.concat(pieces));
        else answer(refusal((ID_AT_START.exec(start) ?? ID_AT_END.exec(end))?.[1]));
        [pieces, size, start, end, from] = [[], 0, "", "", afterBreak];
      }
      done();
    },
  });
}

function refusal(id = "null"): string {
  const message = `The request is larger than ${MAX_MEGABYTES} MB. Give a file's path in place of its text.`;
  return `{"jsonrpc":"2.0","id":${id},"error":${JSON.stringify({ code: -32600, message })}}\n`;
}
