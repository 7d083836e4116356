import { useEffect, useState } from "preact/hooks";
import { Button } from "./button";

/** Only a voice on the device will do: the others send the text to a server. */
const localVoice = (lang: string) =>
  globalThis.speechSynthesis?.getVoices().find((v) => v.localService && v.lang.startsWith(lang));

/** A button that says `text`. It is absent where the device has no voice for the language. */
export function ReadAloud({ text, lang = "en" }: { text: string; lang?: string }) {
  const [, setLoads] = useState(0);
  useEffect(() => {
    const loaded = () => setLoads((loads) => loads + 1);
    globalThis.speechSynthesis?.addEventListener("voiceschanged", loaded);
    return () => globalThis.speechSynthesis?.removeEventListener("voiceschanged", loaded);
  }, []);
  const voice = localVoice(lang);
  if (!voice) return null;
  const speak = () => {
    const speech = new SpeechSynthesisUtterance(text);
    speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(speech, { voice, lang: voice.lang, rate: 0.9 }));
  };
  return <Button kind="quiet" icon="speak" label={`Read aloud: ${text}`} onClick={speak} />;
}
