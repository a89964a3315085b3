// What needs the play screen is fetched apart, to keep the first screen small.
export { showLevel } from "./level";
export { showFolder, showLink, showStudio } from "./link";
