// The parts of `Destiny.Table` that play a story.

declare namespace Replay {
  /** Who has which part in a frame. Cards and dice are given by id. */
  interface Roles {
    source?: string | null;
    targets?: string[];
    under_way?: Protocol.UnderWay[];
    /** Cards that are drawn even in a deck. */
    revealed?: string[];
  }

  interface Table {
    // player.js
    /** Loads the scripts below. */
    ready(): Promise<unknown>;
    /** What to show if they cannot be loaded. */
    unloaded(): HTMLElement;
    // picture.js
    draw(
      story: Pick<Data.Story, "cards" | "names">,
      state: Protocol.State,
      before: Protocol.State,
      roles?: Roles,
    ): HTMLElement;
    // card-details.js
    showCard(ref: string, facts: Protocol.Facts, summary?: string): void;
    // controls.js
    controls(
      whole: HTMLElement,
      story: Data.Story,
      options: Site.PlayerOptions,
    ): Pick<Site.Player, "show" | "showStep">;
    /** What sets a choice, a refusal and the like apart from an event. */
    label(frame: Site.ShownFrame): HTMLElement | null;
  }
}
