const LONGEST_FILE_NAME = 60;

/** The name of the file that a level came from, as TOML; else one made from the level's own. */
export function fileNameFor(file: string | undefined, name = ""): string {
  if (file) return file.replace(/(\.toml|\.txt)?$/i, ".toml");
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["untitled"];
  return `${[...words.join("-")].slice(0, LONGEST_FILE_NAME).join("")}.toml`;
}
