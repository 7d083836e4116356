/** The projector, as the teacher's screen uses it. */

import { createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import type { Shown } from "./messages";

export const ProjectorContext = createContext({
  open() {},
  mirror(_panel: Shown["panel"]) {},
});

/** The class sees this panel too, for as long as the calling component is drawn. */
export function useMirrored(panel: Shown["panel"]) {
  const { mirror } = useContext(ProjectorContext);
  useEffect(() => {
    mirror(panel);
    return () => mirror(null);
  }, [mirror, panel]);
}
