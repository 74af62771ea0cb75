export { wasKnownAs } from "./former-names.ts";
export { mapEntryPoints, mapSurface } from "./map-surface.ts";
export { notUnderstood } from "./not-understood/not-understood.ts";
export { type ProductCode, productCodeOf } from "./product-code.ts";
export { capturesIn } from "./registrations/captives.ts";
export { UNKNOWN_PART } from "./routes.ts";
export {
  AUTHORIZATIONS,
  type Endpoint,
  isOpenWrite,
  type Message,
  type Registration,
  SURFACE_PARTS,
  type Surface,
  type SurfacePart,
  surface,
  type Trigger,
} from "./surface.ts";
export { readConfig } from "./system-web/web-config.ts";
