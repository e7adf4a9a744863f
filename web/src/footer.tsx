// The version, the state of the offline copy, and the licences.

import { useState } from "preact/hooks";
import notices from "../../notices/page.txt";
import { version } from "../generated/version";
import { t } from "./text";

/** On an iPhone or an iPad, an icon on the home screen keeps a copy of its own, and gets it only when it is first opened. */
const isInSafariOnIos = "standalone" in navigator && navigator.standalone === false && navigator.maxTouchPoints > 0;

/** `isKept` says whether the browser has a copy of the page for use with no network. */
export function Footer({ isKept }: { isKept: boolean }) {
  const [showsLicences, setShowsLicences] = useState(false);
  return (
    <footer>
      <p aria-live="polite">
        alloff {version}
        {isKept && ` · ${isInSafariOnIos ? t.offlineOnIos : t.worksOffline}`}
      </p>
      <button class="quiet" aria-expanded={showsLicences} onClick={() => setShowsLicences(!showsLicences)}>
        {t.licences}
      </button>
      {showsLicences && <pre lang="en">{notices}</pre>}
    </footer>
  );
}
