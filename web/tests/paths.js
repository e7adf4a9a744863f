import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const SHOT = fileURLToPath(new URL("../../examples/shot.png", import.meta.url));
export const PAGE = new URL("../dist/index.html", import.meta.url).href;

/** The program that a variable names, or else the first of these on the path. */
export function findBrowser(variable, ...names) {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return process.env[variable] ?? paths.find(existsSync);
}

/** The link of a 5 x 5 board, which opens with every control shown. */
export const TOY = "#lights?board=10010/10010/10100/11011/01111";
