"""Whisper on CTranslate2, with a short window and a lean toward the expected answer."""

import asyncio
import hashlib
import math
import os
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import fmean
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from numpy.typing import NDArray
from tokenizers import Tokenizer

import prompts
from coach.events import Expects
from coach.nlu.language import FOREIGN_SPEECH
from coach.nlu.words import normalise, unbroken
from coach.wording import joined
from voice.audio import HEARING_RATE, Samples, silence
from voice.listening.transcriber import BufferedTranscript, Transcript
from voice.models.cache import cached, loading

# Encoding costs in proportion to the window, so brief speech gets one just longer than itself.
SHORTEST_WINDOW, WINDOW_MARGIN, BRIEF_SECONDS, FULL_WINDOW = 4, 1, 10, 30
# The decoder repeats itself unless it sees the long silence that it was trained with. A sample of
# that, encoded once, is enough.
SILENCE_SAMPLE = slice(300, None, 8)
WORD_SECONDS = 1.4
FRAMES_PER_SECOND = 100
MOST_TOKENS_PER_SECOND = 7
# The tokenizer splits other languages into more pieces.
MAX_FOREIGN_TOKENS_PER_SECOND = 10
PEAK, MOST_GAIN = 0.5, 30

# Mean log-probabilities per token.
CLEAR, DOUBTFUL, FAINT, NOISE = -0.5, -1.0, -1.7, -2.3
# Probabilities of the first token.
CLEAR_WORD, LIKELY_ANSWER, CLEAR_NUMBER, LIKELY_NUMBER = 0.5, 0.1, 0.7, 0.2
OTHER_WORD, ANY_WORD, NEXT_TO_NOTHING = 0.6, 0.15, 0.05
# An answer's share of the probability of all the expected answers.
ANSWER_SHARE, NUMBER_SHARE, UNHINTED_SHARE = 0.8, 0.42, 0.2
NO_SPEECH = 0.6
# The most different words in the loops that Whisper makes of music or noise.
LOOP_WORDS = 8
# What Whisper writes for a breath or a knock.
STRAY_WORDS = {"", "you", "i", "the", "a", "and", "so", "thanks for watching"}
SIGH_LIKE = {"yes", "yeah", "no", "why", "okay"}

# The language is checked only for audio longer than a word, with a score below this one.
LANGUAGE_CHECK_SCORE, MIN_LANGUAGE_CHECK_SECONDS = -0.7, 1.2
MAX_ENGLISH_PROBABILITY = 0.15
# The margin by which the transcript in that language must outscore the English one.
MIN_FOREIGN_SCORE_MARGIN = 0.4


@dataclass(frozen=True)
class _Guess:
    text: str
    score: float
    no_speech: float
    first_token: NDArray[np.float32]
    ran_on: bool

    @property
    def words(self) -> list[str]:
        return unbroken(normalise(self.text)).split()

    @property
    def has_number(self) -> bool:
        return any(map(str.isdigit, self.words))

    def is_another_word(self, odds_of_answer: float) -> bool:
        """Plainly "tree", say, which is not to be forced into "three"."""
        is_plain = self.first_token.max() > OTHER_WORD and self.score > DOUBTFUL
        return bool(is_plain and odds_of_answer < NEXT_TO_NOTHING)

    @property
    def is_noise(self) -> bool:
        return (
            " ".join(self.words) in STRAY_WORDS
            or self.score < NOISE
            or (self.first_token.max() < ANY_WORD and self.score < FAINT)
            or (self.no_speech > NO_SPEECH and self.score < DOUBTFUL)
        )


class _Runner:
    def __init__(self, folder: Path, workers: int, threads: int) -> None:
        self.threads = ThreadPoolExecutor(workers, "whisper")
        options = {"compute_type": "int8", "inter_threads": workers, "intra_threads": threads}
        self._loading = self.threads.submit(ctranslate2.models.Whisper, str(folder), **options)

    @property
    def model(self) -> ctranslate2.models.Whisper:
        return self._loading.result()


class Whisper:
    def __init__(self, folder: Path, language_detector: "Whisper | None" = None) -> None:
        """`language_detector` is a multilingual model. Without one, all speech is English."""
        self._folder = folder
        self._language_detector = language_detector
        self._alone = _Runner(folder, workers=1, threads=min(os.cpu_count() or 1, 4))
        # Set while many calls share the machine.
        self.is_crowded = False
        with loading(folder):
            self._features = FeatureExtractor(feature_size=self._model.n_mels)
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._silence = np.load(cached(_cache_name(folder), self._encode_silence) / "silence.npy")
        self._jobs: set[Future[str]] = set()

    def __call__(self, expects: Expects) -> Transcript:
        async def recognise(audio: Samples) -> str:
            job = self._runner.threads.submit(self.transcribe, audio, expects)
            self._jobs.add(job)
            job.add_done_callback(self._jobs.discard)
            return await asyncio.wrap_future(job)

        return BufferedTranscript(recognise)

    def is_busy(self) -> bool:
        return self.is_crowded or bool(self._jobs)

    @property
    def _runner(self) -> _Runner:
        return self._side_by_side if self.is_crowded else self._alone

    @property
    def _model(self) -> ctranslate2.models.Whisper:
        return self._runner.model

    @cached_property
    def _side_by_side(self) -> _Runner:
        """Threads that share one job wait for each other, which wastes busy cores."""
        return _Runner(self._folder, workers=os.cpu_count() or 1, threads=1)

    def transcribe(self, audio: Samples, expects: Expects) -> str:
        """The English transcript, followed by `FOREIGN_SPEECH` if the language seems another.

        Decodes with no hint first, because a hint can make words out of a sigh.
        """
        seconds = len(audio) / HEARING_RATE
        audio = audio * np.float32(PEAK / max(np.abs(audio).max(), PEAK / MOST_GAIN))
        window = _compute_short_window(seconds)
        encoded = self._encode(audio, window if seconds <= BRIEF_SECONDS else FULL_WINDOW)
        encoded, free = self._decode_with_retry(audio, encoded)
        text = self._select_transcript(audio, encoded, free, expects)
        # Repetition inflates a score, so a decoding that looped counts as doubtful at best.
        score = min(free.score, DOUBTFUL) if free.ran_on else free.score
        is_doubtful = score < LANGUAGE_CHECK_SCORE and seconds > MIN_LANGUAGE_CHECK_SECONDS
        if is_doubtful and (detector := self._language_detector):
            detector.is_crowded = self.is_crowded
            if detector.score_foreign_transcript(audio) > score + MIN_FOREIGN_SCORE_MARGIN:
                return joined(text, FOREIGN_SPEECH)
        return text

    def score_foreign_transcript(self, audio: Samples) -> float:
        """The mean log-probability per token in the identified language; -inf for English.

        Language identification alone takes a strong accent for the speaker's first language.
        """
        audio = audio[: BRIEF_SECONDS * HEARING_RATE]
        seconds = len(audio) / HEARING_RATE
        encoded = self._encode(audio, _compute_short_window(seconds))
        probabilities = dict(self._model.detect_language(encoded)[0])
        token = max(probabilities, key=probabilities.__getitem__)
        if token == "<|en|>" or probabilities["<|en|>"] > MAX_ENGLISH_PROBABILITY:
            return -math.inf
        _, hypothesis = self._decode_with_retry(audio, encoded, token.strip("<|>"))
        return -math.inf if hypothesis.ran_on else hypothesis.score

    def _decode_with_retry(
        self, audio: Samples, encoded: ctranslate2.StorageView, language: str = "en"
    ) -> tuple[ctranslate2.StorageView, _Guess]:
        """Encodes `audio` again with a longer window if the decoder repeats itself."""
        seconds = len(audio) / HEARING_RATE
        hypothesis = self._decode(encoded, seconds, language=language)
        if hypothesis.ran_on and len(set(hypothesis.words)) > 1 and seconds <= BRIEF_SECONDS:
            encoded = self._encode(audio, 2 * _compute_short_window(seconds) + 2)
            hypothesis = self._decode(encoded, seconds, language=language)
        return encoded, hypothesis

    def _select_transcript(
        self, audio: Samples, encoded: ctranslate2.StorageView, free: _Guess, expects: Expects
    ) -> str:
        """Accepts `free`, rejects it as noise, or replaces it with a hinted decoding."""
        seconds = len(audio) / HEARING_RATE
        hints = prompts.load("hearing")[expects]
        is_one_word = len(set(free.words)) <= 1
        may_be_a_word = seconds <= WORD_SECONDS and (is_one_word or free.score < DOUBTFUL)
        if expects == "rating" and may_be_a_word and (number := self._number(audio, encoded, free)):
            return f"{number.capitalize()}."
        if is_one_word:
            return self._one_word(encoded, free, hints)
        if free.is_noise or free.ran_on:
            # Long speech that ends in a loop was still said, and may hold a safety matter.
            is_speech = seconds > BRIEF_SECONDS and len(set(free.words)) > LOOP_WORDS
            return free.text if is_speech and not free.is_noise else ""
        lacks_rating = expects == "rating" and len(free.words) <= 4 and not free.has_number
        if free.score > (DOUBTFUL if self.is_crowded else CLEAR) and not lacks_rating:
            return free.text
        hinted = self._decode(encoded, seconds, hints["prompt"])
        finds_rating = lacks_rating and hinted.has_number and hinted.score > DOUBTFUL
        is_better = hinted.score > free.score or (finds_rating and hinted.words[0] == free.words[0])
        return hinted.text if is_better and not (hinted.ran_on or hinted.is_noise) else free.text

    def _one_word(
        self, encoded: ctranslate2.StorageView, free: _Guess, hints: dict[str, Any]
    ) -> str:
        """A lone word has no context, so the expected answers are scored directly."""
        answers = hints["answers"]
        best, unhinted = self._likeliest(answers, free)
        if unhinted[best] > CLEAR_WORD and free.words[:1] == normalise(best).split():
            return f"{best.capitalize()}."
        if free.score < NOISE:
            return ""
        best, odds = self._likeliest(answers, self._decode(encoded, None, hints["prompt"]))
        stands_out = odds[best] > max(LIKELY_ANSWER, ANSWER_SHARE * sum(odds.values()))
        # A hint can lift anything, so the answer must also have led the others without it.
        has_led = unhinted[best] > UNHINTED_SHARE * sum(unhinted.values())
        if stands_out and has_led and not free.is_another_word(unhinted[best]):
            is_sigh_like = free.is_noise and (best in SIGH_LIKE or _is_number(best))
            return "" if is_sigh_like else f"{best.capitalize()}."
        is_sigh = " ".join(free.words) in SIGH_LIKE and free.score < FAINT
        return "" if free.is_noise or free.ran_on or is_sigh else free.text

    def _number(self, audio: Samples, encoded: ctranslate2.StorageView, free: _Guess) -> str | None:
        """The rating in a brief sound, looked at again only while it is in doubt."""
        hints = prompts.load("hearing")["rating"]
        answers: list[str] = hints["answers"]
        best, unhinted = self._likeliest(answers, free)
        if unhinted[best] > CLEAR_NUMBER:
            return best if _is_number(best) else None
        in_digits = self._decode(encoded, None, hints["in_digits"])
        best, odds = self._likeliest(answers, in_digits)
        if odds[best] < CLEAR_NUMBER:
            again = self._decode(
                self._encode(_thrice(audio), SHORTEST_WINDOW), None, hints["prompt"]
            )
            best, odds = self._likeliest(answers, in_digits, again)
        stands_out = odds[best] > max(LIKELY_NUMBER, NUMBER_SHARE * sum(odds.values()))
        is_forced = free.is_another_word(unhinted[best])
        return best if stands_out and _is_number(best) and not is_forced else None

    def _encode(self, audio: Samples, window: int) -> ctranslate2.StorageView:
        length = window * HEARING_RATE
        padded = np.pad(audio[:length], (0, max(0, length - len(audio))))
        features = self._features(padded)[None, :, : window * FRAMES_PER_SECOND]
        encoded = self._model.encode(ctranslate2.StorageView.from_array(features.copy()))
        if window == FULL_WINDOW:
            return encoded
        joined = np.concatenate([np.array(encoded), self._silence], axis=1)
        return ctranslate2.StorageView.from_array(joined)

    def _encode_silence(self, folder: Path) -> None:
        """After a second of sound, which sets the level that silence is measured from."""
        sound = np.random.default_rng(0).standard_normal(HEARING_RATE, np.float32) * PEAK / 4
        encoded = np.array(self._encode(sound, FULL_WINDOW))
        np.save(folder / "silence", encoded[:, SILENCE_SAMPLE])

    def _decode(
        self,
        encoded: ctranslate2.StorageView,
        seconds: float | None,
        hint: str = "",
        language: str = "en",
    ) -> _Guess:
        """With no seconds, it stops after the first token."""
        prompt = [self._special("startofprev"), *self._tokens(hint)] if hint else []
        task = [language, "transcribe"] if self._model.is_multilingual else []
        prompt += [self._special(name) for name in ("startoftranscript", *task, "notimestamps")]
        token_rate = MOST_TOKENS_PER_SECOND if language == "en" else MAX_FOREIGN_TOKENS_PER_SECOND
        most = 1 if seconds is None else 6 + int(seconds * token_rate)
        # CTranslate2 generates at most half of max_length, and counts the prompt against it.
        result = self._model.generate(
            encoded,
            [prompt],
            beam_size=1,
            max_length=min(most + max(most, len(prompt)), 448),
            return_scores=True,
            return_no_speech_prob=True,
            return_logits_vocab=True,
        )[0]
        tokens = result.sequences_ids[0]
        logits = np.array(result.logits[0][0]).ravel()
        odds = np.exp(logits - logits.max())
        text = self._tokenizer.decode(tokens).strip()
        ran_on = len(tokens) >= most - 1
        return _Guess(text, result.scores[0], result.no_speech_prob, odds / odds.sum(), ran_on)

    def _likeliest(self, answers: list[str], *guesses: _Guess) -> tuple[str, dict[str, float]]:
        """With the odds of every answer, averaged over the guesses."""
        odds = {each: fmean(self._odds(guess, each) for guess in guesses) for each in answers}
        return max(odds, key=odds.__getitem__), odds

    def _odds(self, guess: _Guess, answer: str) -> float:
        """How likely the audio begins with this answer, however it is spelled."""
        word = answer.split()[0]
        spellings = map(self._tokens, {word, word.capitalize(), normalise(word)})
        return float(sum(guess.first_token[ids[0]] for ids in spellings if len(ids) == 1))

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(f" {text}", add_special_tokens=False).ids)

    def _special(self, name: str) -> int:
        return int(self._tokenizer.token_to_id(f"<|{name}|>") or 0)


def _compute_short_window(seconds: float) -> int:
    return max(SHORTEST_WINDOW, math.ceil(seconds + WINDOW_MARGIN))


def _cache_name(folder: Path) -> str:
    recipe = repr((folder.resolve(), (folder / "model.bin").stat().st_mtime, SILENCE_SAMPLE))
    return f"silence/{hashlib.sha256(recipe.encode()).hexdigest()[:16]}"


def _is_number(answer: str) -> bool:
    return normalise(answer).isdigit()


def _thrice(audio: Samples) -> Samples:
    """A clipped word is easier to make out when it is heard again."""
    power = np.convolve(audio**2, np.ones(HEARING_RATE // 100), "same")
    loud, edge = np.flatnonzero(power >= power.max() / 3000), HEARING_RATE // 20
    word, gap = audio[max(0, loud[0] - edge) : loud[-1] + edge], silence(HEARING_RATE // 4)
    return np.concatenate([gap, word] * 3)
