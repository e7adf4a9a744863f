import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { AlloffError, lights, nim, rings, version } from "alloff";

const BOARD = [
  [0, 1, 0],
  [1, 1, 0],
  [0, 1, 1],
];
const ANSWER = {
  solvable: true,
  presses: [
    [1, 1, 1],
    [0, 0, 0],
    [0, 0, 1],
  ],
  total: 4,
  minimal: true,
  lower_bound: 4,
  solutions: 1n,
};

test("every form of a board gives the JSON's fields", () => {
  const forms = [
    BOARD,
    BOARD.map((row) => row.map(Boolean)),
    BOARD.map((row) => Int8Array.from(row)),
    "010/110/011",
    ["010", "110", "011"],
  ];
  const files = [
    '\ufeff{"board": "010/110/011"}',
    Buffer.from("010\r\n110\r\n011"),
    new TextEncoder().encode("010/110/011").buffer,
  ];
  for (const board of [...forms, ...files, { board: BOARD, states: undefined }])
    assert.deepEqual(lights.solve(board), ANSWER);
  assert.deepEqual(new lights.Solver({ size: 3 }).solve(Uint8Array.from(BOARD.flat())), ANSWER);
  assert.deepEqual(lights.read([[1, null]]), { board: [[1, null]] });
});

test("following hints takes the fewest presses", () => {
  const solver = new lights.Solver({ size: [4, 5], states: 3 });
  let [{ board }] = lights.generate({ size: [4, 5], states: 3, presses: 7 });
  let made = 0;
  for (let button; (button = solver.hint(board)); made++) board = solver.press(board, button);
  assert.deepEqual([made, board.flat().some(Boolean)], [7, false]);
  assert.throws(() => lights.hint("100/100"), { kind: "unmet" });
});

test("a seed gives the boards of the command, and no seed gives new ones", () => {
  assert.deepEqual(lights.generate({ size: 5, presses: 8, seed: 1n }), [
    { ...lights.read("01101/11101/00111/11000/00111"), par: 8 },
  ]);
  assert.notDeepEqual(lights.generate({ size: 9 }), lights.generate({ size: 9 }));
});

test("an object is a wiring, whatever its names", () => {
  const wiring = JSON.parse('{"start": {"__proto__": 1, "b": 0}, "buttons": {"p": ["__proto__", "b"], "q": "b"}}');
  assert.deepEqual(lights.solve(wiring).presses, { p: 1, q: 1 });
  assert.deepEqual(Object.entries(lights.press(wiring, lights.hint(wiring))), [
    ["__proto__", 0],
    ["b", 1],
  ]);
  assert.ok(lights.check(wiring, { presses: ["q", "p"] }).solved);
});

test("solutions and moves come one at a time", () => {
  const [first, second] = lights.solve({ size: 30, all: true });
  assert.notDeepEqual(first.presses, second.presses);
  assert.ok(lights.check({ size: 30, presses: second.presses }).solved);
  const [move] = rings.solve({ rings: 200, skip: 2n ** 150n });
  assert.equal(move.step, 2n ** 150n + 1n);
  assert.deepEqual(rings.check({ moves: rings.solve() }), { legal: true, solved: true, remaining: 0n, wasted: 0n });
  assert.deepEqual(
    lights.solve([BOARD, "1/11"], { batch: true }).map((entry) => entry.total ?? entry.line),
    [4, 2],
  );
});

test("shapes and modes have the command's options", () => {
  assert.equal(lights.solve("__1__/_111_/11111", { rule: "triangle" }).total, 6);
  assert.equal(
    lights.solve(BOARD, {
      goal: [
        [0, 0, 0],
        [0, "?", 0],
        ["?", "?", "?"],
      ],
    }).solutions,
    16n,
  );
  assert.equal(lights.solve("1001/0100/0000", { wrap: "horizontal" }).total, 5);
  assert.equal(lights.solve("010/111/010", { buttons: "111/101/111" }).solvable, false);
  assert.equal([...lights.solve({ size: 4, all: "fewest" })].length, 2);
  const { order } = lights.solve("100/000/000", { only: "lit" });
  assert.deepEqual([order.length, lights.check("100/000/000", { only: "lit", presses: order }).solved], [9, true]);
  assert.match(lights.solve({ size: 3, only: "unlit" }).reason, /only unlit/);
});

test("a pack passes its audit, and a census counts in bigints", () => {
  const levels = lights.pack({ size: 4, presses: [2, 5], count: 4, seed: 1 });
  assert.deepEqual(
    levels.map(({ par }) => par),
    [2, 3, 4, 5],
  );
  const audited = lights.audit({ levels: [...levels, { ...levels[0], par: 9 }] });
  assert.deepEqual(audited.at(-1), { level: 5, solvable: true, total: 2, minimal: true, par: 9, same_as: 1 });
  assert.deepEqual(lights.census({ size: 2 }), {
    boards: [1n, 4n, 6n, 4n, 1n],
    worst: 4,
    at_most: 4,
    hardest: [
      [1, 1],
      [1, 1],
    ],
  });
});

test("integers of any size cross exactly", () => {
  assert.equal(rings.distance({ rings: 100_001 }), (2n ** 100_002n - 1n) / 3n);
  assert.deepEqual(lights.info({ size: [79, 79] }), { nullity: 64, solutions: 2n ** 64n });
  assert.equal(nim.check(7n ** 500n, [1, 2n]).stones, 7n ** 500n - 3n);
  assert.deepEqual(nim.solve(48), { wins: true, takes: [1n, 14n], count: 2 });
  assert.deepEqual(nim.zeckendorf("48").indices, [9, 7, 2]);
});

test("a search keeps to its time limit, and says so", () => {
  const notes = [];
  const solver = new lights.Solver({ size: 123, timeLimit: 0.05, onNote: (note) => notes.push(note) });
  assert.equal(solver.solve().minimal, false);
  assert.match(notes.join(), /`timeLimit: 0`/);
});

test("bad input throws its kind and its place", () => {
  const endless = [];
  endless.push(endless);
  const cases = [
    [
      () =>
        lights.solve([
          [0, 1],
          [1, 2],
        ]),
      "out-of-range",
      ["board", 2, 2],
      /null for a hole/,
    ],
    [() => lights.solve([[0, undefined]]), "out-of-range", ["board", 1, 2], /undefined/],
    [() => lights.solve("010\n11", { lang: "zh" }), "mismatch", ["board", 2, 1], /第 2 行/],
    [() => lights.solve(BOARD, { time_limit: 1 }), "syntax", [null, null, null], /timeLimit/],
    [() => lights.solve(BOARD, 3), "syntax", [null, null, null], /not an option/],
    [() => lights.solve(endless), "limit", ["board", null, null], /deep/],
    [() => lights.solve(new Array(2 ** 32 - 1)), "limit", ["board", null, null], /values/],
    [() => lights.solve({ size: 100_000 }), "limit", [null, null, null], /cells/],
    [() => lights.solve(Buffer.from([0x89, 0x50, 0x4e, 0x47])), "syntax", ["board", null, null], /no pictures/],
    [() => nim.solve(2 ** 60), "ambiguous", ["stones", null, null], /bigint/],
    [() => nim.solve(-(2n ** 70n)), "out-of-range", ["stones", null, null], /from 0 up/],
  ];
  for (const [call, kind, [source, line, column], message] of cases) {
    assert.throws(call, { name: "AlloffError", kind, place: { source, line, column }, message });
  }
});

test("any values give an answer or the typed error", () => {
  const values = [
    undefined,
    null,
    true,
    -1,
    0,
    3,
    2 ** 32,
    2n ** 64n,
    NaN,
    "",
    "on",
    "\ud800",
    [],
    [[]],
    [1, 2],
    [
      [1, 0],
      [0, 1],
    ],
  ];
  values.push(
    {},
    { start: 1 },
    new Map([[1, 2]]),
    new Set([1]),
    Symbol(),
    Math.abs,
    new Date(0),
    new DataView(new ArrayBuffer(1)),
  );
  const names =
    "size states goal stencil board presses count seed all batch timeLimit rings skip moves max factor".split(" ");
  let answered = 0;
  for (const call of [
    lights.solve,
    lights.hint,
    lights.check,
    lights.generate,
    lights.info,
    rings.solve,
    rings.check,
    nim.solve,
  ]) {
    for (const options of [
      ...values,
      ...names.flatMap((name) => values.map((value) => ({ [name]: value, onNote() {} }))),
    ]) {
      for (const subject of [undefined, "11", 5, options]) {
        try {
          call(subject, options);
          answered++;
        } catch (error) {
          assert.ok(error instanceof AlloffError && !/memory/.test(error.message), error);
        }
      }
    }
  }
  assert.ok(answered > 200);
});

test("a throw from inside a call leaves the module and its solvers usable", () => {
  const solver = new lights.Solver({ size: 3 });
  const moves = rings.solve();
  for (const thrown of [new RangeError("the caller's own"), new WebAssembly.RuntimeError("unreachable")]) {
    const options = {
      get states() {
        throw thrown;
      },
    };
    assert.throws(() => lights.solve(BOARD, options), thrown instanceof RangeError ? thrown : { kind: "limit" });
    assert.deepEqual(solver.solve(BOARD), ANSWER);
  }
  assert.throws(() => moves.next(), AlloffError);
  solver.free();
  assert.deepEqual(solver.solve(BOARD), ANSWER);
});

test("the examples in the docs hold", async () => {
  for (const page of ["README.md", "node_modules/alloff/README.md"]) {
    const [, code] = /```js\n(.*?)```/s.exec(readFileSync(page, "utf8"));
    const checked = code
      .replace(/^(.*); \/\/ (.*)$/gm, "assert.deepEqual($1, $2);")
      .replace('"alloff"', `"${import.meta.resolve("alloff")}"`);
    assert.match(checked, /deepEqual/);
    await import(`data:text/javascript,${encodeURIComponent(`import assert from "node:assert/strict";${checked}`)}`);
  }
});

test("Nim has several piles, Grundy values and a strict bound", () => {
  assert.deepEqual(nim.solve([4, 7n, "12"], { bound: "each" }), {
    wins: true,
    moves: [{ pile: 1, take: 2n }],
    count: 1,
  });
  assert.equal(nim.grundy(1000, { max: 1000 }), 22);
  assert.deepEqual(nim.solve(6145, { lessThan: true }).takes, [1n]);
  assert.throws(() => nim.solve([4, 7]), /bound: "each"/);
});

test("each puzzle explains itself when asked, and the chase table is given", () => {
  assert.match(rings.solve("10110", { explain: true }).explanation, /To take ring 5 off/);
  assert.match(lights.solve("010/110/011", { explain: true }).explanation, /Chase the lights down/);
  assert.match(lights.solve("010/110/011", { explain: "first-row" }).explanation, /2\^3 = 8 tries/);
  assert.equal(lights.solve("010/110/011", { explain: false }).explanation, undefined);
  assert.match(nim.solve(48, { explain: true }).explanation, /48 = 34 \+ 13 \+ 1/);
  assert.equal("explanation" in rings.solve(), false);
  assert.deepEqual(lights.info({ size: 5, chaseTable: true }).chase[0], {
    bottom: [0, 0, 1, 1, 1],
    top: [0, 0, 0, 1, 0],
  });
});

test("a pack carries its rules to an audit, a batch and a file", () => {
  const levels = lights.pack({ size: 4, rule: "king", states: 3, presses: [2, 5], count: 4, seed: 1 });
  const totals = (entries) => entries.map(({ total }) => total);
  for (const given of [levels, JSON.stringify(levels.document)])
    assert.deepEqual(totals(lights.audit(given)), [2, 3, 4, 5]);
  assert.deepEqual(totals(lights.audit(levels, { rule: "king", states: 3 })), [2, 3, 4, 5]);
  assert.deepEqual(totals(lights.solve(levels, { batch: true })), [2, 3, 4, 5]);
  assert.deepEqual(levels, [...levels]);
});

test("a generated board has its par, unless the proof could take long", () => {
  for (const { board, par } of lights.generate({ size: 5, count: 5 })) assert.equal(par, lights.solve(board).total);
  assert.equal(lights.generate(123)[0].par, undefined);
});

test("a result with bigints turns into the command's JSON", () => {
  const again = (result) => JSON.parse(JSON.stringify(result));
  assert.deepEqual(again(lights.solve(BOARD)), { ...ANSWER, solutions: "1" });
  assert.equal(again(lights.solve(["1/11", BOARD], { batch: true }))[1].solutions, "1");
  assert.deepEqual(again(lights.census(2)).boards, ["1", "4", "6", "4", "1"]);
  assert.deepEqual(again(nim.solve([4, 7, 12], { bound: "each" })).moves, [{ pile: 1, take: "2" }]);
  assert.equal(again([...rings.solve("11")])[1].step, "2");
  assert.deepEqual(structuredClone(lights.solve(BOARD)), ANSWER);
});

test("advice tells solved from impossible, and its button can be checked", () => {
  assert.deepEqual(lights.advise("000/000"), { status: "solved", button: null, left: 0, backwards: false });
  assert.deepEqual(lights.advise("100/100"), { status: "impossible", button: null, left: null, backwards: false });
  const { status, button, left } = new lights.Solver({ size: 3 }).advise("010/111/010");
  assert.deepEqual([status, button, left], ["press", [1, 1], 1]);
  assert.ok(lights.check("010/111/010", { presses: [button] }).solved);
  assert.ok(
    lights.check("11/11", {
      presses: [
        [0, 0],
        [0, 1],
        [1, 0],
        [1, 1],
      ],
    }).solved,
  );
  assert.throws(() => lights.check("11/11", { presses: [[2, 0]] }), /counting from 0/);
});

test("a game can ask which lights a button reaches", () => {
  const cells = (reached) => reached.map(({ light }) => light);
  assert.deepEqual(cells(lights.reach("00_/000", [0, 1], { only: "lit" })), [
    [0, 0],
    [0, 1],
    [1, 1],
  ]);
  assert.deepEqual(new lights.Solver({ size: 2, buttons: "01/11" }).reach([0, 0]), []);
  const wiring = { states: 3, start: { a: 0, b: 0 }, buttons: { p: { b: -1 } } };
  assert.deepEqual(lights.reach(wiring, "p"), [{ light: "b", steps: 2 }]);
  assert.deepEqual(lights.matrix(wiring), [[0, 2]]);
});

test("a set is the lit cells", () => {
  const lit = new Set([
    [0, 1],
    [1, 0],
  ]);
  assert.deepEqual(lights.read(lit, { size: [2, 3] }).board, [
    [0, 1, 0],
    [1, 0, 0],
  ]);
  assert.throws(() => lights.solve(lit), { kind: "ambiguous", message: /size: 5/ });
});

test("a lock is solved, checked and followed a press at a time", () => {
  const lock = {
    matrix: [
      [1, 1],
      [0, 1],
    ],
    states: [1, 3],
    goal: 3,
    bothWays: true,
    ends: "stop",
  };
  const answer = lights.solve([1, 3], lock);
  assert.deepEqual(answer.steps, [
    { button: "2", times: -2 },
    { button: "1", times: 2 },
  ]);
  assert.deepEqual(
    [answer.total, answer.moves, lights.check([1, 3], { ...lock, presses: answer.steps }).solved],
    [4, 2, true],
  );
  const { button, backwards } = lights.advise([1, 3], lock);
  assert.deepEqual(lights.press([1, 3], button, { ...lock, backwards }), [1, 2]);
  assert.deepEqual(lights.hint([1, 3], lock), { button: "2", times: -1 });
  assert.deepEqual(lights.press({ 1: 1, 2: 3 }, lights.hint([1, 3], lock), lock), { 1: 1, 2: 2 });
  assert.deepEqual(lights.solve("1/0", { states: 5, stencil: "1", bothWays: true }).presses, [[-1], [0]]);
});

test("a preset is a known game's name, or the text of a file", () => {
  assert.equal(lights.presets({ lang: "zh" }).find(({ name }) => name === "rubiks-clock").title, "魔表");
  assert.equal(lights.solve("324/341/111", { preset: "arrow-easy" }).total, 17);
  assert.equal(lights.solve("1", { preset: "states = 5\nboth-ways = true" }).total, 1);
  assert.throws(() => lights.solve("44", { preset: "gothic-lock" }), /`matrix`/);
});

test("the module has the version and the notices of its package", () => {
  const read = (name) => readFileSync(`node_modules/alloff/${name}`, "utf8");
  assert.equal(version, JSON.parse(read("package.json")).version);
  for (const piece of ["For lzma1:", "SIL OPEN FONT LICENSE", "dashu-int"])
    assert.ok(read("NOTICES.txt").includes(piece), piece);
});

test("what a pack gives goes back in", () => {
  const kinds = [
    { size: 3, states: "1..3", wrap: true },
    { size: 3, only: "lit" },
    { size: 2, states: 5, bothWays: true },
    { preset: "merlin" },
  ];
  for (const options of kinds) {
    const pack = lights.pack({ ...options, presses: [2, 3], count: 2, seed: 1 });
    for (const level of pack) {
      assert.deepEqual(
        [lights.solve(level).total, lights.solve(level.board, pack.rules).total],
        [level.par, level.par],
      );
      assert.ok(lights.check(level, { presses: level.order ?? level.presses }).solved);
      assert.equal(lights.solve(lights.press(level, lights.hint(level)), level.rules).total, level.par - 1);
    }
    assert.deepEqual(
      lights.audit(pack.slice(1)).map(({ total, par }) => [total, par]),
      [[3, 3]],
    );
    assert.equal(lights.audit(JSON.stringify(pack.document)).length, 2);
  }
});

test("links are given in words, and the coach finds those that are unknown", () => {
  assert.equal(lights.solve([2, 6, 3], { preset: "gothic-lock", links: "A: B+; B: C-" }).total, 9);
  const notes = { states: 4, start: { A: 1, B: 2 }, seen: [] };
  assert.deepEqual(lights.coach(notes).try, { button: "A", times: 1 });
  notes.seen.push({ press: "A", lights: { A: 2, B: 3 } }, { press: "B", lights: { B: 0 } });
  assert.deepEqual([lights.coach(notes).status, lights.coach(notes).total], ["solve", 4]);
});
