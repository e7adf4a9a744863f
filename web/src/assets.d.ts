// What the bundler makes of files that are not scripts.
declare module "*.txt" {
  const text: string;
  export default text;
}
declare module "*.css";
