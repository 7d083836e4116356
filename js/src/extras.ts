import { extras as box } from "./box";
import { extras as insideTheBox } from "./inside-the-box";
import { extras as progress } from "./progress";
import { extras as replay } from "./replay";
import { extras as room } from "./room";
import { extras as setup } from "./setup";

/** What other features add to a table's menu. A function, since some of them draw tables too. */
export const extras = () => [...box, ...insideTheBox, ...replay, ...room, ...progress, ...setup];
