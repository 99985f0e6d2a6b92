/** Plays quiet sounds, which it synthesises itself. */

import { offerSounds } from "../actions/sound-offer.js";
import { changeWatch } from "../dom.js";
import { isFoundation, STOCK } from "../game/piles.js";
import { state } from "../state/state.js";

/** @import {Snapshot} from "../wire.js" */

const VOLUME = 0.12;
// The offer of sounds waits for a pause in the play, or the next tap would dismiss it unread.
const PAUSE_MS = 2500;
const SILENT = 0.0001;
const WIN_NOTES = [523, 659, 784, 1047, 1319]; // Hz

export function soundsView() {
  const sounds = new Sounds();
  const isNew = changeWatch();
  let pause = 0;
  return () => {
    const { sound, settings } = state;
    if (!isNew(sound) || !sound) return;
    clearTimeout(pause);
    if (!settings.sounds) pause = setTimeout(offerSounds, PAUSE_MS);
    else if (sound.after === "refusal") sounds.refusal();
    else sounds.turn(sound.after);
  };
}

class Sounds {
  /** @type {AudioContext | null} */
  #context = null;

  /** @param {Snapshot} game Just after a turn. */
  turn({ trail, status, watched }) {
    this.#rustle(trail[0]?.source === STOCK ? 2600 : 1100);
    if (status === "won" && !watched) {
      for (const [index, pitch] of WIN_NOTES.entries()) this.#note(pitch, 0.3 + index * 0.14, 1.2);
    } else if (trail.some(({ target }) => isFoundation(target))) this.#note(880, 0.15, 0.5);
  }

  refusal() {
    this.#note(196, 0, 0.18);
  }

  /**
   * Plays a burst of filtered noise, like a card on cloth.
   * @param {number} pitch
   */
  #rustle(pitch) {
    const context = this.#runningContext();
    const buffer = context.createBuffer(1, context.sampleRate / 10, context.sampleRate);
    buffer.copyToChannel(
      buffer.getChannelData(0).map(() => Math.random() * 2 - 1),
      0,
    );
    const noise = new AudioBufferSourceNode(context, { buffer });
    const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: pitch, Q: 0.8 });
    playSound(noise, noise.connect(filter), 0, 0.09, 3 * VOLUME);
  }

  /**
   * @param {number} frequency
   * @param {number} delay In seconds, as is the length.
   * @param {number} length
   */
  #note(frequency, delay, length) {
    const tone = new OscillatorNode(this.#runningContext(), { frequency });
    playSound(tone, tone, delay, length, VOLUME / 2);
  }

  #runningContext() {
    this.#context ??= new AudioContext();
    this.#context.resume();
    return this.#context;
  }
}

/**
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output
 * @param {number} delay
 * @param {number} length
 * @param {number} volume
 */
function playSound(source, output, delay, length, volume) {
  const { context } = source;
  const start = context.currentTime + delay;
  const envelope = new GainNode(context);
  envelope.gain.setValueAtTime(SILENT, start);
  envelope.gain.exponentialRampToValueAtTime(volume, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(SILENT, start + length);
  output.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}
