import { one } from "./dom.ts";

const KEY = "skillwright-theme";

export function restoreTheme(): void {
  withStorage((storage) => {
    document.documentElement.dataset.theme = storage.getItem(KEY) ?? "";
  });
}

export function watchThemeButton(): void {
  one("#theme", HTMLButtonElement).addEventListener("click", () => {
    const theme = getComputedStyle(document.documentElement).colorScheme === "dark" ? "light" : "dark";
    document.documentElement.dataset.theme = theme;
    withStorage((storage) => storage.setItem(KEY, theme));
  });
}

/** A sandboxed frame refuses storage. The theme then lasts as long as the page. */
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}
