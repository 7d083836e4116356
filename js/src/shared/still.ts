import { Component, type ComponentChildren } from "preact";

interface StillProps {
  /** Everything that the drawing depends on, compared as JSON, since each view is a new object. */
  on: unknown;
  children(): ComponentChildren;
}

/** A large part that a move seldom changes. It is drawn again only when `on` does. */
export class Still extends Component<StillProps> {
  private drawn = "";

  shouldComponentUpdate({ on }: StillProps) {
    return JSON.stringify(on) !== this.drawn;
  }

  render() {
    this.drawn = JSON.stringify(this.props.on);
    return this.props.children();
  }
}
