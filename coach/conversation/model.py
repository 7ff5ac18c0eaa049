"""A streaming, tool-calling model behind the OpenAI chat protocol."""

import asyncio
import json
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import prompts
from coach.conversation.turn import Turn
from coach.nlu.reading import Reading
from coach.tools import TOOLS, Tool

if TYPE_CHECKING:
    from openai import AsyncOpenAI
    from openai.types.chat.chat_completion_chunk import ChoiceDelta

Message = dict[str, Any]

# How many times the usual wait a whole reply may take, however steadily it trickles in.
WHOLE_REPLY_FACTOR = 4


@dataclass
class Request:
    """A tool call as the model wrote it, not yet checked."""

    id: str = ""
    name: str = ""
    arguments: str = ""

    def as_message(self) -> Message:
        function = {"name": self.name, "arguments": self.arguments}
        return {"id": self.id, "type": "function", "function": function}


@dataclass
class Model:
    """Shared by all conversations. `patience` is the longest wait for each piece of a reply."""

    client: "AsyncOpenAI"
    name: str
    patience: float
    options: dict[str, Any] = field(default_factory=dict)

    # Whether its own words may be spoken.
    writes = True
    is_local = False

    @property
    def budget(self) -> float:
        """The seconds after which a turn starts no further round."""
        return self.patience / 2

    def helps_with(self, reading: Reading) -> bool:
        """Whether it does better than the device on words such as these, when that is unsure."""
        return True

    async def reply(
        self, turn: Turn, reading: Reading, history: list[Message], so_far: list[Message]
    ) -> AsyncIterator[str | Request]:
        """Text as it streams, then each tool call. `so_far` is this turn's own messages."""
        system = {"role": "system", "content": prompts.load("model")["system"]}
        schemas = [_schema(tool) for tool in TOOLS.values() if tool.for_models]
        requests: dict[int, Request] = {}
        async for delta in self._stream(messages=[system, *history, *so_far], tools=schemas):
            if delta.content:
                yield delta.content
            for piece in delta.tool_calls or ():
                request = requests.setdefault(
                    piece.index, Request(f"call_{len(so_far)}_{piece.index}")
                )
                request.id = piece.id or request.id
                if piece.function:
                    request.name += piece.function.name or ""
                    request.arguments += piece.function.arguments or ""
        for request in requests.values():
            yield request

    async def _stream(self, **body: Any) -> AsyncIterator["ChoiceDelta"]:
        clock = asyncio.get_running_loop().time
        deadline = clock() + self.patience * WHOLE_REPLY_FACTOR
        next_due = clock() + self.patience
        async with asyncio.timeout_at(next_due):
            stream = await self.client.chat.completions.create(
                model=self.name, stream=True, **self.options, **body
            )
        async with stream:
            while True:
                async with asyncio.timeout_at(min(next_due, deadline)):
                    chunk = await anext(stream, None)
                if chunk is None:
                    raise ConnectionError("The reply ended before the model had finished.")
                for choice in chunk.choices:
                    if choice.delta.content or choice.delta.tool_calls:
                        next_due = clock() + self.patience
                        yield choice.delta
                    if choice.finish_reason:
                        return


def _schema(tool: Tool) -> Message:
    function = {
        "name": tool.name,
        "description": tool.description,
        "parameters": tool.arguments.model_json_schema(),
    }
    return {"type": "function", "function": function}


def tool_message(request: Request, content: object) -> Message:
    return {"role": "tool", "tool_call_id": request.id, "content": json.dumps(content)}
