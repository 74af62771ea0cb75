/** Stands for the findings that have no owner. No name in CODEOWNERS can be spelt so. */
export const NO_OWNER = "none";
