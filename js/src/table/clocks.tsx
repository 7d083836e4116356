/** The game's clock and the turn's. Python keeps no timer: the teacher's screen calls time. */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useSession } from "../shared/session";
import { useTable } from "../shared/table";
import { TABLE } from "../wire";

const TICK = 250;

function Clock({ label, seconds }: { label: string; seconds: number }) {
  const whole = Math.max(0, Math.ceil(seconds));
  return (
    <span class={whole <= 10 ? "clock late" : "clock"} role="timer">
      <small>{label}</small> {Math.floor(whole / 60)}:{String(whole % 60).padStart(2, "0")}
    </span>
  );
}

export function Clocks() {
  const { table } = useTable();
  const { attempt } = useSession();
  const { seconds_left, turn_seconds, paused, outcome } = table;
  const running = !paused && !outcome && (seconds_left !== null || turn_seconds !== null);

  // Seconds of play since this was first drawn. They stand still in a pause.
  const played = useRef(0);
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!running) return;
    const zero = performance.now() / 1000 - played.current;
    const timer = setInterval(() => {
      played.current = performance.now() / 1000 - zero;
      redraw(played.current);
    }, TICK);
    return () => clearInterval(timer);
  }, [running]);
  const now = played.current;

  const gameEnds = useMemo(() => now + (seconds_left ?? Infinity), [seconds_left]);
  const started = useRef(new Map<string, number>());
  const turns = table.turns
    .filter((turn) => turn_seconds !== null && !turn.bot && turn.seat !== TABLE)
    .map(({ seat, phase }) => {
      const key = `${seat}\n${phase}`;
      return { key, seat, phase, since: started.current.get(key) ?? now };
    });
  started.current = new Map(turns.map(({ key, since }) => [key, since]));
  const turnEnds = Math.min(...turns.map(({ since }) => since + (turn_seconds ?? 0)));

  const calls = running && table.viewer.role === "teacher";
  const timeUp = calls && now >= gameEnds && table.controls.includes("timeout");
  const skips = calls && table.controls.includes("skip");
  const late = turns.find(({ since }) => skips && now >= since + (turn_seconds ?? 0));
  useEffect(() => {
    if (timeUp) attempt("control", { control: { type: "timeout" } });
  }, [timeUp]);
  useEffect(() => {
    if (late) attempt("control", { control: { type: "skip", seat: late.seat, phase: late.phase } });
  }, [late?.key]);

  if (outcome) return null;
  return (
    <>
      {turns.length > 0 && <Clock label="Turn" seconds={turnEnds - now} />}
      {seconds_left !== null && <Clock label="Game" seconds={gameEnds - now} />}
    </>
  );
}
