import { days } from "../store/progress";

/** A day of the player's own calendar, such as `2027-03-14`. */
export function dateOf(time: number): string {
  const shifted = time - new Date(time).getTimezoneOffset() * 60_000;
  return new Date(shifted).toISOString().slice(0, 10);
}

export function today(): string {
  return dateOf(Date.now());
}

/** Calls `onDay` just after each midnight, until `signal` aborts. */
export function followMidnight(onDay: () => void, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout>;
  const wait = () => {
    timer = setTimeout(
      () => {
        onDay();
        wait();
      },
      new Date().setHours(24, 0, 0, 100) - Date.now(),
    );
  };
  wait();
  signal.addEventListener("abort", () => clearTimeout(timer));
}

/** Counted in UTC, where every day is as long as the next. */
export function addDays(date: string, count: number): string {
  return new Date(Date.parse(date) + count * 86_400_000).toISOString().slice(0, 10);
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

export function formatDate(date: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

function runEndingOn(date: string): number {
  let length = 0;
  while (days.get(addDays(date, -length))?.onTime) length += 1;
  return length;
}

/** Days solved in a row. Today's puzzle cannot break it until today is over. */
export function streak(): number {
  return runEndingOn(today()) || runEndingOn(addDays(today(), -1));
}

export function longestStreak(): number {
  const ends = days.ids().filter((date) => isDate(date) && !days.get(addDays(date, 1))?.onTime);
  return Math.max(0, ...ends.map(runEndingOn));
}
