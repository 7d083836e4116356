import type { Extra } from "../shared";

export const extras: Extra[] = [];
