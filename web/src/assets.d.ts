// What the bundler makes of files that are not scripts.
declare module "*.txt" {
  const text: string;
  export default text;
}
declare module "*.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
declare module "*.css";
