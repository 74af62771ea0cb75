import { eventSource } from "./dom.ts";

const NOTICE_MS = 1500;

/** The buttons that copy a text, and those that unfold a long table. */
export function watchButtons(): void {
  document.addEventListener("click", async (event) => {
    eventSource(event, "[data-unfold]")?.parentElement?.classList.remove("folded");
    const button = eventSource(event, "[data-copy]");
    if (!button) return;
    const text = button.getAttribute("data-copy") ?? "";
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
      setTimeout(() => button.replaceChildren("Copy"), NOTICE_MS);
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      prompt("Copy this:", text);
    }
  });
}
