from coach.breath.advice import advise
from coach.conversation.conversation import LONGEST_TURN_CHARACTERS
from coach.errors import UserError
from voice.coaching import load_senses, open_session
from voice.settings import Settings


def run(settings: Settings, text: str, *, as_json: bool) -> None:
    if not 0 < len(text.strip()) <= LONGEST_TURN_CHARACTERS:
        raise UserError('Say how you feel in a sentence or two, such as "I can\'t sleep".')
    session, senses = open_session(settings), load_senses()
    advice = advise(session, senses.reader.read(text, "open"), senses.safety.assess(text))
    if as_json:
        print(advice.model_dump_json())
    else:
        print(advice.reply, *(f"Source: {source}" for source in advice.sources), sep="\n")
