/** A table to play at, and a table to look at. */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useSession } from "../shared/session";
import { asWatcher, holds, type Table, TableContext } from "../shared/table";
import type { Kit, TableView } from "../wire";
import { Clocks } from "./clocks";
import { Frame } from "./frame";
import { Menu, type MenuItem } from "./menu";
import { Toolbar } from "./toolbar";

function Provide(props: { table: TableView; kit: Kit; children: ComponentChildren }) {
  const { table, kit } = props;
  const session = useSession();
  const value: Table = {
    table,
    kit,
    mine: table.turns.filter((turn) => !table.paused && !turn.bot && holds(table, turn.seat)),
    play: async ({ seat, phase }, move) =>
      (await session.ask("move", { seat, move: { ...move, phase } })) !== undefined,
    control: async (control) => (await session.ask("control", { control })) !== undefined,
    sideOf(name) {
      const own = table.sides.findIndex((side) => side.name === name);
      return own >= 0 ? own : table.sides.findIndex((side) => side.members.includes(name ?? ""));
    },
  };
  return <TableContext.Provider value={value}>{props.children}</TableContext.Provider>;
}

/** The table's kit. The last one serves while a newer is fetched, if it is for the same game. */
function useKit({ id, kit: version }: TableView) {
  const { attempt, refuse } = useSession();
  const [held, hold] = useState<{ id: string; kit: Kit } | null>(null);
  useLayoutEffect(() => {
    let wanted = true;
    attempt("kit", {}).then((reply) => {
      if (wanted) reply.ok ? hold({ id, kit: reply.result }) : refuse(reply.error);
    });
    return () => {
      wanted = false;
    };
  }, [id, version]);
  return held?.id === id ? held.kit : null;
}

/** Bots move when asked to, so that the table has time to read each move. */
function useBots({ id, revision, bot_delay, paused, viewer }: TableView, held: boolean) {
  const { attempt } = useSession();
  useEffect(() => {
    if (bot_delay === null || paused || held || viewer.role !== "teacher") return;
    const timer = setTimeout(() => attempt("bot", { revision }), bot_delay);
    return () => clearTimeout(timer);
  }, [id, revision, bot_delay, paused, held]);
}

export function LiveTable({ table }: { table: TableView }) {
  const kit = useKit(table);
  const [open, setOpen] = useState<MenuItem | "menu" | null>(null);
  const item = open === "menu" ? null : open;
  const close = () => setOpen(null);
  useBots(table, open !== null);
  if (!kit) return null;
  return (
    <Provide table={table} kit={kit}>
      {!item?.whole && (
        <Frame key={table.id}>
          <Clocks />
          <Toolbar open={setOpen} />
        </Frame>
      )}
      {open === "menu" && <Menu open={setOpen} />}
      {item?.Panel && <item.Panel close={close} />}
    </Provide>
  );
}

interface WatchedProps {
  table: TableView;
  kit: Kit;
  /** Controls to put where the toolbar would be. */
  children?: ComponentChildren;
}

/** Draws any view of a table, read-only. It fills its parent, at its parent's size of type. */
export const WatchedTable = ({ table, kit, children }: WatchedProps) => (
  <Provide table={asWatcher(table)} kit={kit}>
    <Frame>{children}</Frame>
  </Provide>
);
