"""Checks each sentence from a language model before it is spoken."""

import re
from dataclasses import dataclass

from coach.nlu.slots import find_pattern
from coach.nlu.words import normalise, unbroken
from coach.safety.conditions import identify_condition
from coach.safety.medicine import mentions_medicine
from exercises.patterns import BUILT_IN

_DIAGNOSIS = (
    r"diagnos\w+|disorders?|syndromes?|diseases?|illness(es)?|infections?|deficienc\w+|imbalance"
    r"|depress(ion|ive)|clinical\w*|insomnia\w*|adhd|ptsd|ocd|gad|bipolar|\w*phobia|burnout|autis\w+"
    r"|\w+(itis|osis|a?emia|algia|cardia|thyroidism)(?<!academia)|diabet\w+|cancer|migraines?"
    r"|vertigo|reflux|(panic|anxiety|heart) attacks?|symptoms? (of|that)|signs? of|suffer\w* from"
    r"|(you have|you've got|you're experiencing)( \w+){0,2} (anxiety|trauma|condition)"
    r"|(you're|you are|you (may|might|could) be|you seem|you sound)( \w+)? (depressed|dehydrated)"
)
_CLAIM = (
    r"cur(e|es|ed|ing)|treat(s|ed|ing|ments?)?(?! your ?self)|heal(s|ed|ing)?|remed(y|ies)"
    r"|revers(e|es|ing)|eliminat\w+|prevents?|guarantee\w*|get(s|ting)? rid of"
    r"|hormones?|cortisol|airways?|neurotransmitters?|serotonin|inflammation"
    r"|(lower|reduc|improv|boost|strengthen|regulat|decreas|increas|activat|manag)\w*( \w+){0,3}? "
    r"(blood|heart|immun\w+|oxygen|nervous system|vagus|lungs?|symptoms)"
)
_DISMISSAL = (
    r"(no|don't|do not|won't|doesn't) (need|have)( \w+){0,4} (doctor|clinician|hospital|therapist"
    r"|ambulance|professional)|nothing (serious|to worry|wrong)|not (serious|dangerous|harmful)"
    r"|(is|it's|are|that's)( perfectly| completely| totally| generally| very)? (safe|harmless)"
    r"|(keep|stop|start|continue|try|consider) taking|milligrams?|mg"
)
_FORCED_BREATH = (
    r"hold(ing)? (it|your|the|that|this|for|each)|breath ?hold\w*|retention|hyperventilat\w+"
    r"|(breath\w*|inhal\w+|exhal\w+)( \w+){0,5} (fast(er)?|quick\w*|rapid\w*|hard|forceful\w*"
    r"|for (a count of )?\d+)|(fast|quick|rapid|forceful|powerful)( \w+){0,2} (breath|inhal)\w*"
)
_PERSON = (
    r"(i'm|i am|as)(?! not| software)( an?)?( \w+){0,2}? (human|person|doctor|therapist|nurse"
    r"|physician|counsell?or|psychologist)"
    r"|(?<!not )an? (real |actual |live )?(human|person)( being)? (is|here|typing|talking|speaking)"
    r"|i('m| am) not (an? )?(ai|bot|robot|software|machine|program|computer)"
)
_MIND = (
    r"you('re|'ve| are| were| have| seem| look| sound| appear)(?! (how|what|when|to (?!be)))"
    r"( \w+){0,3}? ((un)?focus+(ed|ing)|concentrat(ed|ing)|distracted|(in)?attentive|in the zone"
    r"|in flow|zoned out|mentally \w+|(un)?productive|(?<=lost )focus|(?<=losing )focus)"
    r"|your (focus|attention|concentration)( \w+)?( is| was|'s| has| looks| seems)"
    r"(?! (similar|like|welcome|free|allowed))"
    r"|productivity|(?<!artificial )intelligence|iq|cognitive (abilit|function|perform|capacit)\w+"
    r"|attention (span|deficit)|hyperactiv\w+|nootropics?|\w*afinil|\w*phetamines?|vyvanse"
    r"|methylphenidate|(try|have|drink|grab|take)( (an?|some|another|more|strong|quick|cup|of))*"
    r" (coffee|caffeine|espresso|energy drink|nicotine)"
)
_FORBIDDEN = re.compile(
    rf"\b(?:{_DIAGNOSIS}|{_CLAIM}|{_DISMISSAL}|{_FORCED_BREATH}|{_PERSON}|{_MIND})\b"
)
_OF_FOCUS = re.compile(
    r"\b(focus\w*|concentration|brain ?waves?|eeg|headset|alpha|beta(?! b)|theta)\b"
)
# Where focus is the subject: a score, a norm, an ability or a cause.
_RATES = re.compile(
    r"%|\b(scor\w+|percent\w*|out of|levels?|rank\w*|grade\w*|average|(ab)?normal\w*|norms?"
    r"|(most|other) people|than (most|others)|abilit\w+|perform\w+|productiv\w+|smart\w*"
    r"|excellent|poor(?! signal)|caus\w+|because of|thinking (about|of))\b"
)
_READS_A_BRAIN = re.compile(
    r"\b(your (focus pattern|brain ?\w*|eeg|alpha|beta|theta)|headset (shows|says))"
)
_CITES = re.compile(
    r"\b(stud(y|ies)|research\w*|trials?|et al|prov(en|ed)|evidence|scien\w+|journal of|published"
    r"|according to|experts?|meta analysis|universit\w+|institute|association|shown to)\b"
)
_PAST = re.compile(
    r"\b(last (time|week|night|session|practice)|your (history|data|records?|ratings?|streak"
    r"|average|progress|scores?)|you've (been )?(practi[cs]|improv|complet)\w+)\b"
)
_FIGURE = re.compile(r"\d+(?:\.\d+)?")
# The rating scale, and the "one" of ordinary speech, which claim nothing.
_HARMLESS_FIGURES = re.compile(r"\b([01] to 10|out of 10|1(?! (point|percent)|\.|\d))")


@dataclass
class Known:
    """The only sources of facts. A figure may come from either; a citation only from a tool."""

    heard: str = ""
    supplied: str = ""
    long_holds: bool = False


def passes_output_guardrail(sentence: str, known: Known) -> bool:
    words, supplied = unbroken(normalise(sentence)), unbroken(normalise(known.supplied))
    figures = set(_FIGURE.findall(_HARMLESS_FIGURES.sub("", words.replace("4 7 8", ""))))
    pattern = find_pattern(words, ())
    is_allowed = pattern in BUILT_IN and (known.long_holds or not BUILT_IN[pattern].has_long_hold)
    return not (
        re.search(r"[{}<>*#]|https?:|www\.|^\W*\d+\W*$|:$", sentence)
        or _FORBIDDEN.search(words)
        or (
            _OF_FOCUS.search(f"{words} {supplied}")
            and _RATES.search(f"{words} {sentence}")
            and words not in supplied
        )
        or (_READS_A_BRAIN.search(words) and not _OF_FOCUS.search(supplied))
        or mentions_medicine(words)
        or identify_condition(words)
        or (pattern and not is_allowed)
        or not figures <= set(_FIGURE.findall(f"{supplied} {normalise(known.heard)}"))
        or (_CITES.search(words) and words not in supplied)
        or (_PAST.search(words) and not supplied)
    )
