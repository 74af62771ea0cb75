export { engineIn } from "../system/engines.ts";
export { imageName, type Placement } from "./placement.ts";
export { deploymentOf } from "./placements.ts";
