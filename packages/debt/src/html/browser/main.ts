import { unpack } from "../shared/packing.ts";
import { watchButtons } from "./buttons.ts";
import { catalogOf } from "./catalog.ts";
import { one } from "./dom.ts";
import { filterForm } from "./filter-form.ts";
import { findingList } from "./finding-list.ts";
import { startNavigation } from "./navigation.ts";
import { projectGraph } from "./project-graph.ts";
import { systemMap } from "./system-map.ts";
import { restoreTheme, watchThemeButton } from "./theme.ts";

// The script stands in the head, so that these two apply before anything is painted.
document.documentElement.classList.add("scripted");
restoreTheme();

document.addEventListener("DOMContentLoaded", () => {
  const catalog = catalogOf(unpack(one("#data", HTMLScriptElement).text));
  watchThemeButton();
  watchButtons();
  startNavigation([filterForm, findingList, systemMap, projectGraph].map((view) => view(catalog)));
});
