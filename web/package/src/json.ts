// `JSON.stringify` throws on a bigint, so a result that holds one says how to write itself: as the command's JSON does.

function holdsBigint(value: unknown): boolean {
  // The items of a list are all alike, so the first stands for the rest, and a large grid is not walked.
  if (Array.isArray(value)) return holdsBigint(value[0]);
  return (
    typeof value === "bigint" || (typeof value === "object" && value !== null && Object.values(value).some(holdsBigint))
  );
}

function written(value: unknown): unknown {
  if (!holdsBigint(value)) return value;
  if (typeof value === "bigint") return String(value);
  if (Array.isArray(value)) return value.map(written);
  return Object.fromEntries(Object.entries(value as object).map(([key, field]) => [key, written(field)]));
}

function toJSON(this: object): unknown {
  return written({ ...this });
}

/** The method is not enumerable, so the result still compares and clones as a plain object. */
export function allowJson<T>(reply: T): T {
  for (const result of Array.isArray(reply) ? (reply as unknown[]) : [reply]) {
    const isRecord = typeof result === "object" && result !== null && !Array.isArray(result);
    if (isRecord && holdsBigint(result))
      Object.defineProperty(result, "toJSON", { value: toJSON, writable: true, configurable: true });
  }
  return reply;
}
