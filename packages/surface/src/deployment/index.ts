export { engineIn } from "../system/engines.ts";
export { type DeploymentFile, deploymentFilesAmong, isCompose } from "./deployment-files.ts";
export { imageName, type Placement, shortImageName } from "./placement.ts";
export { deploymentIn } from "./placements.ts";
