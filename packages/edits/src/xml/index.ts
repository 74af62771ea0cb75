export { type NewElement, XmlFile } from "./file.ts";
export { childrenNamed, type Element, type Fault, readXml } from "./read.ts";
export { attributeValuesOf, contentOf } from "./tags.ts";
