import type { ViewProps } from "../controls";
import type { LightsAction, LightsView } from "../protocol";

/** What every part of the Lights Out tab is given. */
export type LightsProps = ViewProps<LightsView, LightsAction>;
