// The version, the state of the offline copy, and the licences.

import { useEffect, useState } from "preact/hooks";
import notices from "../../notices/page.txt";
import { version } from "../generated/version";
import { type Copy, keepCopy } from "./offline";
import { t } from "./text";

export function Footer() {
  const [copy, setCopy] = useState<Copy>("none");
  const [showsLicences, setShowsLicences] = useState(false);
  useEffect(() => void keepCopy(setCopy), []);
  return (
    <footer>
      <p aria-live="polite">
        alloff {version}
        {copy === "kept" && ` · ${t.worksOffline}`}
        {copy === "newer" && <button onClick={() => location.reload()}>{t.openNewVersion}</button>}
      </p>
      <button class="quiet" aria-expanded={showsLicences} onClick={() => setShowsLicences(!showsLicences)}>
        {t.licences}
      </button>
      {showsLicences && <pre lang="en">{notices}</pre>}
    </footer>
  );
}
