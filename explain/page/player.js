// The clock of the replay, and the buttons, slider and keys that move it.
import { byId, find, grouped, setTexts } from "./dom.js";

/**
 * What the clock runs along.
 * @typedef {object} Timeline
 * @property {number} length
 * @property {number[]} chapters The times that Shift with an arrow key jumps to, ascending.
 * @property {number[]} rests Playing lingers at these times, so that a lift can be watched.
 * @property {number} stop Playing pauses at this time; -1 for none.
 */

const SECONDS_IN_ALL = 14;
const SLOWEST_STEP_MS = 650;
const REST_MS = 600;

export class Player {
  time = 0;
  /** @type {Timeline} */
  #timeline = { length: 0, chapters: [], rests: [], stop: -1 };
  #frame = 0;
  #scrub = find("scrub", HTMLInputElement);

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    byId("play").onclick = () => this.#toggle();
    byId("restart").onclick = () => this.seek(0);
    byId("back").onclick = () => this.seek(this.time - 1);
    byId("forward").onclick = () => this.seek(this.time + 1);
    byId("finish").onclick = () => this.seek(this.#timeline.length);
    this.#scrub.oninput = () => this.seek(this.#scrub.valueAsNumber);
    document.addEventListener("keydown", (event) => this.#onKey(event));
  }

  get playing() {
    return this.#frame !== 0;
  }

  /**
   * @param {Timeline} timeline
   * @param {number} time
   */
  load(timeline, time) {
    this.#timeline = timeline;
    this.#scrub.max = String(timeline.length);
    this.seek(time);
  }

  /** @param {number} time */
  seek(time) {
    this.#pause();
    this.#show(time);
  }

  /** @param {number} time */
  #show(time) {
    const { length } = this.#timeline;
    this.time = Math.max(0, Math.min(time, length));
    this.#scrub.value = String(this.time);
    setTexts({ clock: `${grouped(this.time)} / ${grouped(length)}` });
    this.onChange();
  }

  #pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    setTexts({ play: "Play" });
    byId("narration").setAttribute("aria-live", "polite");
  }

  #toggle() {
    if (this.playing) {
      this.#pause();
      return;
    }
    if (this.time === this.#timeline.length) this.#show(0);
    setTexts({ play: "Pause" });
    byId("narration").setAttribute("aria-live", "off");
    this.#schedule(performance.now());
  }

  /** @param {number} since When the present time began. */
  #schedule(since) {
    this.#frame = requestAnimationFrame((now) => {
      const { length, rests, stop } = this.#timeline;
      const pace = Math.min(
        SLOWEST_STEP_MS,
        (SECONDS_IN_ALL * 1000) / (this.time < stop ? stop : length),
      );
      const steps = Math.floor((now - since) / pace);
      if (steps < 1) return this.#schedule(since);

      const ahead = [length, stop, ...rests].filter((mark) => mark > this.time);
      const time = Math.min(this.time + steps, ...ahead);
      if (time === length || time === stop) return this.seek(time);
      this.#show(time);
      this.#schedule(rests.includes(time) ? now + REST_MS : since + steps * pace);
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { target, key, shiftKey } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || !(target instanceof Element)) return;
    if (target.matches("select, pre, [type=radio]") || (key === " " && target.matches("button")))
      return;
    const { length, chapters } = this.#timeline;
    const next = shiftKey ? (chapters.find((time) => time > this.time) ?? length) : this.time + 1;
    const previous = shiftKey
      ? (chapters.findLast((time) => time < this.time) ?? 0)
      : this.time - 1;
    /** @type {Record<string, number | undefined>} */
    const times = { ArrowRight: next, ArrowLeft: previous, Home: 0, End: length };
    const time = times[key];
    if (key === " ") this.#toggle();
    else if (time !== undefined) this.seek(time);
    else return;
    event.preventDefault();
  }
}
