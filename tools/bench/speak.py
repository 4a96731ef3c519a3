"""Makes a spoken set for the phrase benchmark: Piper says each phrase, and Whisper listens.

It needs `pip install piper-tts transformers torch scipy`, and downloads 500 MB of models.
"""

import argparse
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from piper import PiperVoice
from scipy.signal import resample_poly
from transformers import pipeline

VOICES = ["en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high"]
LISTENER, RATE = "openai/whisper-base", 16_000


def load_voice(name: str) -> PiperVoice:
    path = f"en/{name.replace('-', '/')}/{name}.onnx"
    model, settings = (hf_hub_download("rhasspy/piper-voices", path + end) for end in ("", ".json"))
    return PiperVoice.load(model, settings)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("phrases", type=Path, help="a scene, a tab and a phrase on each line")
    parser.add_argument("--voices", nargs="+", default=VOICES)
    options = parser.parse_args()
    lines = options.phrases.read_text("utf-8").splitlines()
    whisper = pipeline("automatic-speech-recognition", LISTENER)
    print(f"# Said by Piper ({', '.join(options.voices)}), and heard by {LISTENER}.")
    print("# Made by tools/bench/speak.py. Held out. Scene, what was said, what was heard.")
    for voice in map(load_voice, options.voices):
        for line in (line for line in lines if not line.startswith("#")):
            chunks = voice.synthesize(line.split("\t")[1])
            sound = np.concatenate([chunk.audio_float_array for chunk in chunks])
            sound = resample_poly(sound, RATE, voice.config.sample_rate)
            heard = whisper(sound, generate_kwargs={"language": "en", "max_new_tokens": 24})
            print(f"{line}\t{heard['text'].strip()}", flush=True)


if __name__ == "__main__":
    main()
