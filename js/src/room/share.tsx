/** The teacher's panel: how to join, who is in, and what she may change. Safe on a projector. */

import { useState } from "preact/hooks";
import { Button, Dialog, Field, Switch, useSession } from "../shared";
import { usePoll } from "./poll";
import css from "./share.css";
import type { Change, Invitation, RoomState, Sharing, Tables } from "./wire";

type Make = (change: Change["change"], to?: Change["to"], device?: string) => void;

export function Share({ close }: { close(): void }) {
  const { ask, attempt } = useSession();
  const [sharing, setSharing] = usePoll(() => attempt("room.state", {}));
  const show = (result?: Sharing) => result && setSharing(result);
  const open = (network: boolean) => ask("room.open", { network }).then(show);
  const make: Make = (change, to, device) => ask("room.change", { change, to, device }).then(show);
  const room = sharing?.room;
  return (
    <Dialog title="Share with devices" close={close} wide={!!room}>
      <style>{css}</style>
      {room ? (
        <div class="room-share">
          <Invite invitation={room.invitation} setNetwork={(on) => make("network", on)} />
          {room.tables ? (
            <AtTables {...room.tables} make={make} />
          ) : (
            <Devices room={room} make={make} />
          )}
        </div>
      ) : sharing?.obstacle ? (
        <p>{sharing.obstacle}</p>
      ) : (
        sharing && (
          <>
            <p>
              Pupils join by a QR code, with no account. Sharing on the local network lets anyone on
              it open the join page, and with the room code see the players’ names and join.
            </p>
            <div class="row">
              <Button kind="primary" onClick={() => open(true)}>
                Share on the local network
              </Button>
              <Button onClick={() => open(false)}>Only on this computer</Button>
            </div>
          </>
        )
      )}
    </Dialog>
  );
}

export function Invite(props: { invitation: Invitation; setNetwork(on: boolean): void }) {
  const { qr, link, address, code, network, notice, advice } = props.invitation;
  return (
    <div class="room-invite stack">
      <img src={qr} alt="QR code to join" />
      <p>
        Scan, or open{" "}
        <a href={link} target="_blank" rel="noreferrer">
          {address}
        </a>
        <b>
          <small>Code </small>
          {code}
        </b>
      </p>
      <Switch label="Share on the local network" on={network} set={props.setNetwork} />
      <small>
        {notice} {network && advice}
      </small>
    </div>
  );
}

function AtTables({ list, page, make }: Tables & { make: Make }) {
  return (
    <div class="stack">
      <h3>Each team is playing at its own table</h3>
      <ul class="room-tables">
        {list.map(({ title, here, pupils }) => (
          <li key={title}>
            <b>{title}</b> {here} of {pupils} here
          </li>
        ))}
      </ul>
      <div class="row">
        <Button kind="primary" onClick={() => window.open(page, "_blank", "noreferrer")}>
          Watch the tables
        </Button>
        <Button onClick={() => make("regroup")}>Back to one game</Button>
        <Button onClick={() => make("close")}>Stop sharing</Button>
      </div>
      <small>Keep this notebook running. A table’s game is saved, and can be resumed later.</small>
    </div>
  );
}

function Devices({ room, make }: { room: RoomState; make: Make }) {
  const { devices, missing, steps, check } = room;
  return (
    <div class="stack">
      <div class="row">
        <h3>{devices.length} joined</h3>
        <Switch label="Lock the room" on={room.locked} set={(on) => make("lock", on)} />
        {!room.served && <Button onClick={() => make("close")}>Stop sharing</Button>}
      </div>
      <div class="row">
        {check !== null && (
          <Button onClick={() => make("check", !check)}>{check ? "End" : "Send"} exit check</Button>
        )}
        {!room.served && room.splits > 0 && (
          <>
            <Button onClick={() => make("split")}>Split into {room.splits} tables</Button>
            <small>At tables, each team plays a game of its own.</small>
          </>
        )}
      </div>
      <ul class="room-devices">
        {devices.map(({ id, name, seat, here, done }) => (
          <li key={id}>
            <Name key={name} name={name} rename={(to) => make("rename", to, id)} />
            <select
              aria-label={`Seat of ${name}`}
              value={seat ?? ""}
              onChange={(event) => make("reseat", event.currentTarget.value, id)}
            >
              <option value="">No seat</option>
              {room.seats.map((option) => (
                <option key={option}>{option}</option>
              ))}
            </select>
            <small data-here={here}>{done ? "✓ done" : here ? "● here" : "○ away"}</small>
            <Button
              kind="quiet"
              icon="close"
              label={`Remove ${name}`}
              onClick={() => make("remove", "", id)}
            />
          </li>
        ))}
      </ul>
      {missing[0] && <small>Not joined (your board can play for them): {missing.join(", ")}</small>}
      {steps !== null && (
        <Field label="Who may reveal, accept and start the next round">
          <select value={steps} onChange={(event) => make("steps", event.currentTarget.value)}>
            <option value="">Only me</option>
            <option value="first">The first to join</option>
            {devices.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </Field>
      )}
    </div>
  );
}

function Name({ name, rename }: { name: string; rename(to: string): void }) {
  const [typed, type] = useState<string>();
  return (
    <input
      aria-label={`Rename ${name}`}
      value={typed ?? name}
      onInput={(event) => type(event.currentTarget.value)}
      onChange={(event) => {
        rename(event.currentTarget.value);
        type(undefined);
      }}
    />
  );
}
