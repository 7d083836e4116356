import { type Extra, useSession } from "../shared";

export function Setup() {
  const { view } = useSession();
  return <p>{view?.menu?.map((game) => game.title).join(", ")}</p>;
}

export const extras: Extra[] = [];
