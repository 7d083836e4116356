import { Dialog, FullScreen, type MenuItem } from "../shared";
import { Pages, type PagesProps } from "./pages";

export const menuItems: MenuItem[] = [
  {
    label: "Printouts",
    shown: (table) => table.viewer.role === "teacher",
    Panel: ({ close }) => (
      <Dialog title="Printouts" close={close}>
        <Pages first={{ type: "printouts.page" }} kind="pg" close={close} />
      </Dialog>
    ),
  },
];

/** A class's record. `useDeck` takes a review deck back to the set-up screen. */
export const Progress = (props: PagesProps) => (
  <>
    <Pages kind="pg pg-whole" {...props} />
    <div class="pg-corner">
      <FullScreen />
    </div>
  </>
);
