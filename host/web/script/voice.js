// Says a practice's words, in a voice that the device has itself. Any other would send them away.

/** @typedef {{text: string, name: string, number: number}} Speech Its name is its language. */

/** Those that would not speak. Without a voice, the game shows the word. @type {Set<string>} */
const broken = new Set();
/** What was last said, until the page has no speech. */
let said = "";
let tellGame = () => {};

/** @param {() => void} onChange Voices come late, and may fail. */
export function watchVoices(onChange) {
  tellGame = onChange;
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", onChange);
}

const localVoices = () =>
  (globalThis.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService && !broken.has(voice.name));

/** Android writes `en_GB`. @param {SpeechSynthesisVoice} voice */
const tagOf = (voice) => voice.lang.toLowerCase().replace("_", "-");

/** The codes of the languages that can be spoken, with spaces between. */
export const spokenLanguages = () => [...new Set(localVoices().map((voice) => tagOf(voice).split("-")[0]))].join(" ");

/** @param {Speech=} speech The page's, if it has any. It is said once. */
export function say(speech) {
  const key = speech ? `${speech.number} ${speech.text}` : "";
  if (key === said) return;
  said = key;
  speechSynthesis.cancel();
  const voice = speech && bestVoice(speech.name);
  if (!speech || !voice) return;
  const words = Object.assign(new SpeechSynthesisUtterance(speech.text), { voice, lang: voice.lang, rate: 0.85 });
  words.addEventListener("error", ({ error }) => {
    // After these, the same voice will speak when it is asked again.
    if (["canceled", "interrupted", "not-allowed"].includes(error)) return;
    broken.add(voice.name);
    said = "";
    tellGame();
  });
  speechSynthesis.speak(words);
}

/**
 * The device's own choice, or else one with the pupil's accent.
 * @param {string} language
 */
function bestVoice(language) {
  const voices = localVoices().filter((voice) => tagOf(voice).split("-")[0] === language);
  const accents = navigator.languages.map((tag) => tag.toLowerCase());
  return voices.find((voice) => voice.default) ?? voices.find((voice) => accents.includes(tagOf(voice))) ?? voices[0];
}
