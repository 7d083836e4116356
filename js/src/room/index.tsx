import type { Extra } from "../shared";
import { Share } from "./share";

export const extras: Extra[] = [
  { label: "Share with devices", shown: (table) => table.viewer.role === "teacher", Panel: Share },
];
