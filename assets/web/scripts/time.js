// Lengths of time.

import { locale, say } from "./words.js";

export const HOUR = 3600;
const DAY = 24 * HOUR;

/**
 * @param {number} count
 * @param {"day" | "hour" | "minute"} unit
 * @param {"long" | "narrow"} unitDisplay
 */
function counted(count, unit, unitDisplay) {
  return count.toLocaleString(locale, { style: "unit", unit, unitDisplay });
}

/**
 * Such as "2d 03:59:07".
 * @param {number} seconds
 */
export function clockFace(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  const time = [(whole % DAY) / HOUR, (whole % HOUR) / 60, whole % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");
  if (whole < DAY) return time;
  return say("script-days-and-time", { days: counted(Math.floor(whole / DAY), "day", "narrow"), time });
}

/**
 * Such as "2d 23h left". It rounds down, so that nobody counts on time that they lack.
 * @param {number} seconds
 */
export function timeLeft(seconds) {
  if (seconds <= 0) return say("script-time-up");
  const hours = Math.floor(seconds / HOUR);
  let time = counted(Math.floor(seconds / 60), "minute", "long");
  if (seconds >= 2 * DAY) {
    const days = counted(Math.floor(hours / 24), "day", "narrow");
    time = say("script-days-and-time", { days, time: counted(hours % 24, "hour", "narrow") });
  } else if (hours >= 2) {
    time = counted(hours, "hour", "long");
  }
  return say("script-time-left", { time });
}
