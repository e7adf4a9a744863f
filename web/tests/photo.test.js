// A board is read from a picture, corrected, and solved on it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { SHOT, TOY } from "./paths.js";
import { choose, click, edit, followMarks, hashOf, says, type, visit } from "./visit.js";

const BOARD = "11110/01011/11100/11110/10111";
const showsBoard = (page, board) => page.waitForURL((url) => url.hash === `#lights?board=${board}`);
const give = (page, file) => page.locator("input[type=file]").setInputFiles(file);

/** Drags a handle to a pixel of the picture. */
async function drag(page, name, x, y) {
  await page.getByRole("button", { name }).hover();
  const canvas = page.locator(".photo canvas");
  const box = await canvas.boundingBox();
  const scale = box.width / (await canvas.evaluate((canvas) => canvas.width));
  await page.mouse.down();
  await page.mouse.move(box.x + x * scale, box.y + y * scale, { steps: 3 });
  await page.mouse.up();
}

visit("a chosen picture is solved on itself, and its link holds only the board", TOY, async (page) => {
  await give(page, SHOT);
  await showsBoard(page, BOARD);
  await says(page, /^5 presses/);
  const picture = await page.locator(".photo canvas").boundingBox();
  const mark = await page.locator(".photo .press").first().boundingBox();
  const inPixels = (at) => Math.round((at * 260) / picture.width / 2) * 2;
  assert.deepEqual(
    [inPixels(mark.x + mark.width / 2 - picture.x), inPixels(mark.y + mark.height / 2 - picture.y)],
    [82, 80],
  );
  await followMarks(page);
  assert.equal(await page.locator(".photo").count(), 1);
});

/** The screenshot as a WebP that must be turned as `orientation` says. `undo` is the opposite of that turn. */
async function turnedWebp(page, orientation, undo) {
  const encoded = await page.evaluate(
    async ([bytes, undo]) => {
      const shot = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = undo[0]
        ? new OffscreenCanvas(shot.width, shot.height)
        : new OffscreenCanvas(shot.height, shot.width);
      const context = canvas.getContext("2d");
      context.setTransform(...undo, canvas.width / 2, canvas.height / 2);
      context.drawImage(shot, -shot.width / 2, -shot.height / 2);
      return [...new Uint8Array(await (await canvas.convertToBlob({ type: "image/webp" })).arrayBuffer())];
    },
    [[...readFileSync(SHOT)], undo],
  );
  const exif = `EXIF\x1a\0\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0${String.fromCharCode(orientation)}\0\0\0\0\0\0\0`;
  const buffer = Buffer.concat([Buffer.from(encoded), Buffer.from(exif, "latin1")]);
  buffer.writeUInt32LE(buffer.length - 8, 4);
  return { name: "turned.webp", mimeType: "image/webp", buffer };
}

for (const [orientation, undo] of [
  [3, [-1, 0, 0, -1]],
  [6, [0, -1, 1, 0]],
  [8, [0, 1, -1, 0]],
]) {
  visit(`a WebP is turned as its orientation ${orientation} says, as the command turns it`, TOY, async (page) => {
    await give(page, await turnedWebp(page, orientation, undo));
    await showsBoard(page, BOARD);
  });
}

for (const kind of ["paste", "drop"]) {
  visit(`a picture comes by ${kind}, on any tab`, "#nim", async (page) => {
    await says(page, "stones");
    await page.evaluate(
      ([kind, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], "shot.png", { type: "image/png" }));
        dispatchEvent(
          kind === "drop"
            ? new DragEvent(kind, { dataTransfer: data })
            : new ClipboardEvent(kind, { clipboardData: data }),
        );
      },
      [kind, [...readFileSync(SHOT)]],
    );
    await showsBoard(page, BOARD);
  });
}

visit("a cell is corrected, the colours are swapped, and another board drops the picture", TOY, async (page) => {
  await give(page, SHOT);
  await showsBoard(page, BOARD);
  await edit(page);
  await click(page, /^Row 1, column 5/);
  await showsBoard(page, "11111/01011/11100/11110/10111");
  const off = () =>
    page
      .locator(".legend i")
      .first()
      .evaluate((swatch) => swatch.style.background);
  await click(page, /^Swap/);
  await showsBoard(page, "00000/10100/00011/00001/01000");
  assert.equal(await off(), "rgb(248, 216, 56)");
  await click(page, "Merlin");
  await page.locator(".photo").waitFor({ state: "detached" });
  await click(page, "Undo");
  await click(page, "Undo");
  await showsBoard(page, "11111/01011/11100/11110/10111");
  assert.equal(await off(), "rgb(52, 80, 124)");
});

visit("the corners are dragged and the size is set", TOY, async (page) => {
  await give(page, SHOT);
  await click(page, "Move the grid");
  await drag(page, "Bottom left corner", 34, 176);
  await drag(page, "Bottom right corner", 226, 176);
  await type(page, "Rows", "3");
  await showsBoard(page, "11110/01011/11100");
});

visit("a size typed while the last reading is being loaded is kept", TOY, async (page) => {
  await give(page, SHOT);
  await click(page, "Move the grid");
  await drag(page, "Bottom left corner", 34, 176);
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (job) {
      if (job.action?.type !== "seen" || window.release) post.call(this, job);
      else window.release = () => post.call(this, job);
    };
  });
  await type(page, "Rows", "4");
  await page.waitForFunction(() => !!window.release);
  await drag(page, "Bottom right corner", 226, 176);
  await type(page, "Rows", "3");
  await page.evaluate(() => window.release());
  await showsBoard(page, "11110/01011/11100");
});

visit(
  "a picture with no grid gets no verdict, and a file that is no picture is refused",
  "#lights?board=11/11",
  async (page) => {
    await give(page, { name: "notes.png", mimeType: "image/png", buffer: Buffer.from("not a picture") });
    await page.getByRole("alert").filter({ hasText: "not a picture" }).waitFor();
    await give(page, {
      name: "corner.png",
      mimeType: "image/png",
      buffer: await page.screenshot({ clip: { x: 0, y: 0, width: 120, height: 50 } }),
    });
    await page.getByRole("alert").filter({ hasText: "No grid" }).waitFor();
    assert.deepEqual([await page.locator(".verdict").count(), await page.locator(".handle").count()], [0, 4]);
    await click(page, "Close the picture");
    await says(page, "4 presses");
    assert.equal(await hashOf(page), "#lights?board=11/11");
  },
);

/** A PNG of yellow and grey tiles 40 pixels apart, turned about the first of them. It comes with the centre of each corner. */
async function drawn(page, rows, { turn = 0, side = 400, first = [120, 120], hole } = {}) {
  const bytes = await page.evaluate(
    async ([rows, turn, side, first, hole]) => {
      const context = new OffscreenCanvas(side, side).getContext("2d");
      context.fillStyle = "#203040";
      context.fillRect(0, 0, side, side);
      context.translate(...first);
      context.rotate(turn);
      for (const [y, row] of rows.entries()) {
        for (const [x, state] of [...row].entries()) {
          context.fillStyle = ["#707070", "#ffd020", "#60f0ff"][state];
          if (`${y}${x}` !== hole) context.fillRect(40 * x - 16, 40 * y - 16, 32, 32);
        }
      }
      return [...new Uint8Array(await (await context.canvas.convertToBlob()).arrayBuffer())];
    },
    [rows, turn, side, first, hole],
  );
  const far = 40 * (rows.length - 1);
  const at = ([x, y]) => [
    first[0] + x * Math.cos(turn) - y * Math.sin(turn),
    first[1] + x * Math.sin(turn) + y * Math.cos(turn),
  ];
  return {
    file: { name: "drawn.png", mimeType: "image/png", buffer: Buffer.from(bytes) },
    corners: [
      [0, 0],
      [far, 0],
      [far, far],
      [0, far],
    ].map(at),
  };
}

const CORNERS = ["Top left corner", "Top right corner", "Bottom right corner", "Bottom left corner"];
const ROWS = ["1101", "0110", "1000", "0011"];

/** Like `drag`, with a finger. */
async function slide(page, name, [x, y]) {
  const handle = await page.getByRole("button", { name }).boundingBox();
  const canvas = page.locator(".photo canvas");
  const box = await canvas.boundingBox();
  const scale = box.width / (await canvas.evaluate((canvas) => canvas.width));
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: handle.x + handle.width / 2, y: handle.y + handle.height / 2 });
  await touch("touchMove", { x: handle.x - 20, y: handle.y - 20 });
  await touch("touchMove", { x: box.x + x * scale, y: box.y + y * scale });
  // A finger that lifts while it moves is a fling, and the browser takes the next tap as stopping that.
  const aSecondLater = Date.now() / 1000 + 1;
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: aSecondLater });
}

visit(
  "a small slanted board in a large photo is zoomed, placed and solved by touch",
  "#lights",
  async (page) => {
    const { file, corners } = await drawn(page, ROWS, { turn: 0.75, side: 1500, first: [760, 660] });
    await give(page, file);
    await page.locator(".photo").waitFor();
    if (!(await page.locator(".handle").count())) await click(page, "Move the grid");
    for (const name of ["Rows", "Columns"]) await type(page, name, "4");
    for (const name of ["Zoom in", "Zoom in", "Bring the handles here"]) await page.getByRole("button", { name }).tap();
    await page.locator(".photo-window").evaluate((window) => window.scrollIntoView());
    for (const [which, name] of CORNERS.entries()) {
      await slide(page, name, corners[which]);
      assert.equal(await page.locator(".handle").count(), 4);
    }
    await showsBoard(page, ROWS.join("/"));
    await page.getByRole("button", { name: "Done" }).tap();
    await page.locator(".photo .spot").first().waitFor();
    assert.equal(await page.locator(".handle").count(), 0);
  },
  { hasTouch: true },
);

visit(
  "the first reading of a placed grid leaves the page where it was scrolled to",
  "#lights",
  async (page) => {
    const { file, corners } = await drawn(page, ROWS, { turn: 0.75, side: 1500, first: [760, 660] });
    await give(page, file);
    await page.locator(".handle").first().waitFor();
    await page.evaluate(() => scrollTo(0, 40));
    for (const [which, name] of CORNERS.entries()) await slide(page, name, corners[which]);
    await page.locator(".photo .dot").first().waitFor();
    assert.equal(await page.evaluate(() => scrollY), 40);
  },
  { hasTouch: true },
);

visit("a swap, a corrected cell and a mended hole outlast a move of the grid", "#lights", async (page) => {
  const { file, corners } = await drawn(page, ROWS, { hole: "11" });
  await give(page, file);
  await showsBoard(page, "1101/0_10/1000/0011");
  await edit(page);
  await click(page, /^Row 2, column 2, hole/);
  await click(page, /^Row 1, column 1/);
  await click(page, /^Swap/);
  await showsBoard(page, "1010/1101/0111/1100");
  await click(page, "Move the grid");
  const firstDot = () => page.locator(".dot").first().getAttribute("style");
  const before = await firstDot();
  await drag(page, CORNERS[0], corners[0][0] + 4, corners[0][1] + 4);
  await page.locator(`.dot:first-of-type:not([style="${before}"])`).waitFor();
  await click(page, "Done");
  await page.getByRole("button", { name: /^Row 2, column 2, on/ }).waitFor();
  assert.equal(await hashOf(page), "#lights?board=1010/1101/0111/1100");
});

visit("cells that all look alike get a question, and no verdict", "#lights", async (page) => {
  await give(page, (await drawn(page, ["111", "111", "111"])).file);
  await says(page, "Every cell looks alike");
  assert.equal(await page.getByText("Solved!").count(), 0);
  await click(page, "All lit");
  await says(page, /^5 presses/);
});

visit(
  "a new picture starts from the usual rules, and stays while they are changed",
  "#lights?board=00/01&rule=king&goal=on",
  async (page) => {
    await page.getByText("Rule: All around").waitFor();
    await give(page, SHOT);
    await showsBoard(page, BOARD);
    await edit(page);
    await page.getByText("More rules").click();
    await choose(page, "Broken");
    await click(page, /^Row 1, column 1/);
    await page.getByRole("combobox", { name: "Buttons work" }).selectOption("lit");
    await page.getByRole("combobox", { name: "Goal" }).selectOption("board");
    await choose(page, "Any state");
    await click(page, /^Row 1, column 2/);
    await page.waitForURL(/buttons=.*only=lit.*goal=0%3F/);
    assert.equal(await page.locator(".photo").count(), 1);
  },
);

visit("a picture of a chosen game keeps that game's rules", "#lights?game=flip", async (page) => {
  await page.locator(".board").waitFor();
  await give(page, SHOT);
  await page.waitForURL((url) => url.hash === `#lights?game=flip&board=${BOARD}&goal=on`);
});

visit("an impossible picture says first that it may be misread", "#lights", async (page) => {
  await give(page, (await drawn(page, ["1100", "0000", "0000", "0001"])).file);
  await says(page, /Impossible.*misread/);
});

visit("an answer on a picture says which colour the cells end in", TOY, async (page) => {
  await give(page, SHOT);
  await page.locator(".ending").filter({ hasText: "blue" }).waitFor();
  await click(page, /^Swap/);
  await page.locator(".ending").filter({ hasText: "blue" }).waitFor({ state: "detached" });
});

visit("a doubtful picture shows no presses until it is said to be the board", TOY, async (page) => {
  // The picture is cut off just below its fourth row, so the board may go on.
  const cut = await page.evaluate(
    async (bytes) => {
      const shot = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(shot.width, 228);
      canvas.getContext("2d").drawImage(shot, 0, 0);
      return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
    },
    [...readFileSync(SHOT)],
  );
  await give(page, { name: "cut.png", mimeType: "image/png", buffer: Buffer.from(cut) });
  await says(page, "Is this your board?");
  assert.equal(await page.locator(".photo .press").count(), 0);
  await click(page, "Yes, show the presses");
  await says(page, /presses to go|Impossible/);
});

/** A picture of `ROWS` whose colours were swapped and whose first cell was corrected, with its grid ready to be moved. */
async function correctedPicture(page) {
  const { file, corners } = await drawn(page, ROWS);
  await give(page, file);
  await edit(page);
  await click(page, /^Row 1, column 1/);
  await click(page, /^Swap/);
  await showsBoard(page, CORRECTED);
  await click(page, "Move the grid");
  return corners;
}

const CORRECTED = "1010/1001/0111/1100";
const changes = (page) => page.waitForURL((url) => url.hash !== `#lights?board=${CORRECTED}`);
const isMisread = (page) => Promise.any([changes(page), page.getByRole("alert").waitFor()]);

visit("corrections come back with a corner that was dropped off its cell", "#lights", async (page) => {
  const [[x, y]] = await correctedPicture(page);
  await drag(page, CORNERS[0], x - 20, y - 20);
  await isMisread(page);
  await drag(page, CORNERS[0], x, y);
  await page.getByRole("alert").waitFor({ state: "detached" });
  await showsBoard(page, CORRECTED);
});

visit("corrections come back with the number of rows", "#lights", async (page) => {
  await correctedPicture(page);
  await click(page, "Rows: one more");
  await isMisread(page);
  await click(page, "Rows: one less");
  await page.getByRole("alert").waitFor({ state: "detached" });
  await showsBoard(page, CORRECTED);
});

visit("Undo after moving a corner puts the corner back, and keeps the picture", "#lights", async (page) => {
  const { file, corners } = await drawn(page, ROWS);
  await give(page, file);
  await click(page, "Move the grid");
  const before = await page.locator(".dot").first().getAttribute("style");
  await drag(page, CORNERS[0], corners[0][0] + 4, corners[0][1] + 4);
  await page.locator(`.dot:first-of-type:not([style="${before}"])`).waitFor();
  await click(page, "Undo");
  await page.locator(`.dot:first-of-type[style="${before}"]`).waitFor();
  await click(page, "Done");
  await page.locator(".photo .spot").first().waitFor();
});

visit("a picture is said to have no holes", "#lights", async (page) => {
  await give(page, (await drawn(page, ROWS, { hole: "12" })).file);
  await showsBoard(page, "1101/01_0/1000/0011");
  await click(page, "It has no holes");
  await showsBoard(page, "1101/0100/1000/0011");
});

visit("two colours of a picture are merged", "#lights", async (page) => {
  await give(page, (await drawn(page, ["1201", "0120", "2000", "0211"])).file);
  await page.waitForURL(/states=3/);
  await click(page, "Merge state 1 and state 2");
  await showsBoard(page, "1101/0110/1000/0111");
  await click(page, "Undo");
  await page.waitForURL(/states=3/);
  assert.equal(await page.locator(".photo").count(), 1);
});
