import pytest

from coach.errors import UserError
from tests.support.play import play
from voice.coaching import open_coach
from voice.settings import load_settings


@pytest.mark.local_model
async def test_the_real_model_completes_a_practice_through_tool_calls():
    spoken = ["I'm so wired right now.", "Yes please.", "About a seven.", "I'd say three."]
    steps = [{"say": words} for words in spoken]
    steps += [{"wait": "pacing"}, {"say": "It's down to five."}, {"say": "About an eight."}]
    played = await play(steps, llm="local", llm_turns="all", llm_timeout=60)
    assert {record.route for record in played.heard} == {"standard"}
    assert [(use.name, use.arguments) for record in played.heard for use in record.tools] == [
        ("ask_coach", {"goal": "acute-anxiety"}),
        ("start_practice", {}),
        ("record_rating", {"anxiety": 7}),
        ("record_rating", {"energy": 3}),
        ("record_rating", {"anxiety": 5}),
        ("record_rating", {"energy": 8}),
    ]
    assert played.heard[-1].activity.state == "done"


async def test_a_file_that_is_not_a_model_is_named(tmp_path):
    (tmp_path / "cut.gguf").write_bytes(b"GGUF")
    with pytest.raises(UserError, match=r"could not load .*cut\.gguf"):
        async with open_coach(load_settings(llm="local", llm_model=str(tmp_path / "cut.gguf"))):
            pass
