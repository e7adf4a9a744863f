import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const SHOT = fileURLToPath(new URL("../../examples/shot.png", import.meta.url));

const built = (path) => fileURLToPath(new URL(`../dist/${path}`, import.meta.url));
/** The single file's address, and the site's folder. The variables point the tests at the files of a release. */
export const PAGE = pathToFileURL(process.env.ALLOFF_PAGE ?? built("index.html")).href;
export const SITE = process.env.ALLOFF_SITE ?? built("site");

/** The program that a variable names, or else the first of these on the path. */
export function findBrowser(variable, ...names) {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return process.env[variable] ?? paths.find(existsSync);
}

/** How Playwright starts Chromium. */
export const CHROMIUM_OPTIONS = {
  executablePath: findBrowser("CHROMIUM", "chromium"),
  args: ["--disable-gpu", "--disable-quic"],
};

/** The link of a 5 x 5 board, which opens with every control shown. */
export const TOY = "#lights?board=10010/10010/10100/11011/01111";

/** A lock whose links are known, and which takes several moves. */
export const LOCK =
  "#lights?game=gothic-lock&dials=1.5.0.6&states=1..7&goal=3&both-ways=1&ends=stop" +
  "&button=1:1.0.0.0&button=2:0.1.0.0&button=3:0.0.1.0&button=4:0.0.0.1";
