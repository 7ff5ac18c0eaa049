"""OpenAI's transcription, which takes each utterance as a file."""

import io

import soundfile
from openai import AsyncOpenAI

from voice.audio import HEARING_RATE, Samples

MODEL = "gpt-transcribe"


async def transcribe(client: AsyncOpenAI, model: str | None, audio: Samples) -> str:
    wav = io.BytesIO()
    soundfile.write(wav, audio, HEARING_RATE, "PCM_16", format="WAV")
    file, model = ("speech.wav", wav.getvalue(), "audio/wav"), model or MODEL
    create = client.audio.transcriptions.create
    # The language hint has another name on older and compatible models.
    if model == MODEL:
        return (await create(file=file, model=model, languages=["en"])).text.strip()
    return (await create(file=file, model=model, language="en")).text.strip()
