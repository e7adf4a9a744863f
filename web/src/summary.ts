// What a puzzle is called, and where it stands in a few words, for its heading and for the list of recent ones.

import type { Progress } from "./places";
import { GAMES, type KnownGame, type Phrase, type View } from "./protocol";
import { everywhere } from "./text";
import type { Spot } from "./trail";

export function gameNamed(name: string | null): KnownGame | undefined {
  return GAMES.find((game) => game.name === name);
}

export function titleOf(view: View): Phrase {
  const game = "game" in view ? gameNamed(view.game) : undefined;
  if (game) return game.title;
  if (view.puzzle === "dials") return everywhere((text) => text.dials[view.ends === "stop" ? "slider" : "dial"].title);
  return everywhere((text) => text.puzzles[view.puzzle]);
}

export function summaryOf(view: View, spot: Spot): Pick<Progress, "title" | "summary" | "isWon"> {
  const said = (isWon: boolean, words: Parameters<typeof everywhere>[0]) => ({
    title: titleOf(view),
    summary: everywhere(words),
    isWon,
  });
  switch (view.puzzle) {
    case "rings":
      return said(view.remaining === 0 && !view.isAtStart, (text) => text.recent.rings(view.on.length, view.remaining));
    case "lights":
      return said(Boolean(view.solved) && view.begun, (text) => text.recent.grid(view.rows, view.columns, spot.made));
    case "dials": {
      // A player knows a lock by how it began.
      const states = view.start.map((state) => view.labels[state]).join(" ");
      const move = spot.isFinished || view.trial ? null : spot.move;
      return said(Boolean(spot.isFinished) || (view.solved && view.hasBegun), (text) =>
        text.recent.dials(states, move),
      );
    }
    case "nim":
      return said(view.isWon, (text) => text.recent.nim(view.piles.map(({ left }) => left).join(" + ")));
  }
}
