// A local model server silently truncates a request that is too long for its context, which loses the skill or the
// tools.
import type { ModelSettings } from "../options.ts";

const OLLAMA_PORT = "11434";
const OLLAMA_CONTEXT = 4096;
const SMALL_CONTEXTS = [2048, 4096, 8192, 16_384];

const REMEDY = "Give the model a larger context (for Ollama, OLLAMA_CONTEXT_LENGTH=32768), or offer fewer tools.";

/** A warning if a request of about `sent` tokens may not have fitted. `read` is the server's own count. */
export function contextWarning({ provider, endpoint }: ModelSettings, sent: number, read?: number): string | undefined {
  if (provider !== "compatible") return undefined;
  const size = `A request has about ${sent} tokens`;
  const isAtEdge = read !== undefined && SMALL_CONTEXTS.some((context) => read <= context && read >= 0.98 * context);
  if (isAtEdge && sent > 1.25 * read) return `${size}, but the model read only ${read}. ${REMEDY}`;
  const mayBeCut = new URL(endpoint).port === OLLAMA_PORT && sent > OLLAMA_CONTEXT && (read ?? 0) <= OLLAMA_CONTEXT;
  return mayBeCut ? `${size}, and Ollama may read only ${OLLAMA_CONTEXT}. ${REMEDY}` : undefined;
}
