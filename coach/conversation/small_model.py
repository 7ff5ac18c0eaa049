"""A model of a few billion parameters, which chooses a tool and writes nothing of its own.

Such models call tools poorly from a list, and many GGUF files have no tool-calling template.
So the call is asked for as JSON, which llama.cpp's grammar holds to the tools' own schemas, and
the prompt shows how the on-device router treats the nearest examples.
"""

import asyncio
import json
from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import prompts
from coach.activity import Call
from coach.conversation.model import Message, Model, Request
from coach.conversation.router import route
from coach.conversation.turn import Turn
from coach.nlu.reader import Reader
from coach.nlu.reading import OF_THEIR_RECORDS, Reading
from coach.nlu.words import unbroken
from coach.session import Session
from coach.tools import TOOLS

SHOWN = 4
NO_TOOL = Call("none")


@dataclass(kw_only=True)
class SmallModel(Model):
    reader: Reader

    writes = False
    is_local = True

    def helps_with(self, reading: Reading) -> bool:
        """It judged steps and chose exercises no better than the device does."""
        is_beyond_it = reading.intent in ("chat", "off_topic", *OF_THEIR_RECORDS)
        return not (reading.step_kind or reading.exercise or is_beyond_it)

    async def reply(
        self, turn: Turn, reading: Reading, history: list[Message], so_far: list[Message]
    ) -> AsyncIterator[str | Request]:
        shown = await asyncio.to_thread(self._examples, turn.session, reading)
        if all(call == NO_TOOL for _, call in shown):
            return
        messages = [{"role": "system", "content": _instructions(turn.session)}]
        for words, call in reversed(shown):
            written = json.dumps({"name": call.tool, "arguments": call.arguments})
            messages += [
                {"role": "user", "content": words},
                {"role": "assistant", "content": written},
            ]
        errors = [message["content"] for message in so_far if message["role"] == "tool"]
        messages.append({"role": "user", "content": "\n".join([reading.words, *errors])})
        schema = {"anyOf": _shapes([call for _, call in shown])}
        form = {"type": "json_schema", "json_schema": {"name": "tool_call", "schema": schema}}
        deltas = self._stream(messages=messages, response_format=form)
        chosen = json.loads("".join([delta.content or "" async for delta in deltas]))
        if chosen["name"] != NO_TOOL.tool:
            yield Request(f"call_{len(so_far)}", chosen["name"], json.dumps(chosen["arguments"]))

    def _examples(self, session: Session, reading: Reading) -> list[tuple[str, Call]]:
        """Nearest first, from the intents that are in the running."""
        expects, with_slots = session.activity.expects, prompts.load("model")["slot_examples"]
        if reading.pattern and reading.intent == "start":
            candidates = with_slots["timed_pattern" if reading.minutes else "pattern"]
        elif reading.intent == "rating":
            candidates = with_slots["correction" if reading.is_correction else "rating"]
        else:
            classifier = self.reader.steps if reading.step_kind else self.reader.classifier
            candidates = classifier.nearest(unbroken(reading.words), SHOWN)
        read = partial(self.reader.read, expects=expects, at_a_step=bool(reading.step_kind))
        moves = [route(session, read(words)) for words in candidates]
        calls = [move if isinstance(move, Call) else NO_TOOL for move in moves]
        # An example with an argument that these words lack would have the model invent one.
        return [
            (words, call)
            for words, call in zip(candidates, calls, strict=True)
            if ("minutes" in call.arguments) == bool(reading.minutes)
            and ("pattern" in call.arguments) == bool(reading.pattern)
        ]


def _instructions(session: Session) -> str:
    wording, question = prompts.load("model"), session.activity.question
    asked = wording["states"]["asked"].format(question=question) if question else ""
    return f"{wording['chooser']} {asked}".strip()


def _shapes(calls: list[Call]) -> list[dict[str, Any]]:
    """Each tool that the examples call, with just the arguments that they give it."""
    shapes = []
    for name, given in dict.fromkeys((c.tool, tuple(c.arguments)) for c in [*calls, NO_TOOL]):
        fields = TOOLS[name].arguments.model_json_schema()["properties"] if given else {}
        arguments = _object({key: fields[key].get("anyOf", [fields[key]])[0] for key in given})
        shapes.append(_object({"name": {"const": name}, "arguments": arguments}))
    return shapes


def _object(properties: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }
