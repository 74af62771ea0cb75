export { engineIn } from "../system/engines.ts";
export { imageName, type Placement, shortImageName } from "./placement.ts";
export { deploymentOf } from "./placements.ts";
