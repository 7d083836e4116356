import type { MenuItem } from "../shared";
import { Share } from "./share";

export const menuItems: MenuItem[] = [
  { label: "Share with devices", shown: (table) => table.viewer.role === "teacher", Panel: Share },
];
