import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../shared/button";

/** A panel that shows as many of its items as fit, with a button for the rest. */
export function Paged({ title, items }: { title: string; items: ComponentChild[] }) {
  const list = useRef<HTMLUListElement>(null);
  const [first, setFirst] = useState(0);
  const [fitting, setFitting] = useState(items.length);

  useLayoutEffect(() => {
    const room = list.current as HTMLElement;
    const measure = () => {
      const all = [...room.children] as HTMLElement[];
      for (const item of all) item.hidden = false;
      const fits = (item: HTMLElement) =>
        item.offsetTop + item.offsetHeight <= room.clientHeight + 1;
      const over = all.findIndex((item, i) => i > 0 && !fits(item));
      const count = over < 0 ? all.length : over;
      for (const item of all.slice(count)) item.hidden = true;
      setFitting(count);
    };
    // Measured a frame later, since measuring may itself change the size.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(room);
    measure();
    return () => observer.disconnect();
  }, [first, items.length]);

  const next = first + fitting;
  return (
    <div class="panel paged">
      <div class="title">
        <h3>
          {title}: {items.length}
        </h3>
        {fitting < items.length && (
          <Button onClick={() => setFirst(next < items.length ? next : 0)}>
            {next < items.length ? "More" : "Back to the first"}
            <span class="sr"> {title.toLowerCase()}</span>
          </Button>
        )}
      </div>
      <ul ref={list} class="row">
        {items.slice(first).map((item, i) => (
          <li key={first + i}>{item}</li>
        ))}
      </ul>
    </div>
  );
}
