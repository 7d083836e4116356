import { useEffect, useState } from "preact/hooks";
import type { Reply } from "../wire";

const EVERY = 700;

/** The latest answer to a question that is asked over and over, and a way to set it sooner. */
export function usePoll<T>(question: () => Promise<Reply<T>>) {
  const [answer, setAnswer] = useState<T>();
  useEffect(() => {
    let wanted = true;
    (async () => {
      while (wanted) {
        const reply = await question();
        if (reply.ok) setAnswer(reply.result);
        await new Promise((resolve) => setTimeout(resolve, EVERY));
      }
    })();
    return () => {
      wanted = false;
    };
  }, []);
  return [answer, setAnswer] as const;
}
