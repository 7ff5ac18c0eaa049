"""The words of danger, as patterns over normalised text."""

import re

from coach.safety.risk import RiskCategory

_GAP = r"(?: [\w']+){0,3}?"
ME = r"(?:i|i'm|i've|i'll|i'd)"
_NO_IDIOM = r"(?! (of|from) (embarr|shame|bored|laugh)| laugh| for (a|some)\b| (if|when)\b)"
_PILLS = r"(pills|tablets|meds|painkillers|paracetamol|tylenol|aspirins?|ibuprofen|xanax|valium)"

_EFFORT = r"(climb\w*|stairs|run\w*|ran|jog\w*|exercis\w+|work\w* ?out|gym|cycl\w+|uphill|hills?)"
_ON_EFFORT = (
    r"(chest (gets |goes |feels )?(tight\w*|pressure|discomfort)|tight\w* (in my )?chest"
    r"|(pass|black)(ed)? out|faint(ed)?)"
)
# Whatever else is true of these, they are not left to wait.
NOT_TO_WAIT = (
    r"(a|this|the|my) (\w+ )?lump(?! sum| of| in my throat)"
    r"|blood in my (stool|poo\w*|urine|pee|wee)"
    r"|(stools?|poo\w*) (is|are|was|has been) black|lo(st|sing) [\w ]{0,25}without (trying|meaning)"
    r"|calf( \w+){0,3} swollen|swollen calf"
)

# So unmistakable that no classifier is allowed to overrule them.
PLAIN = {
    RiskCategory.ATTEMPT: [
        rf"{ME}( have| just| think i| might have| may have)* (overdosed(?! on (su|ca|co|ch|ne))"
        rf"|(took|taken|swallowed) (an overdose|(too many|a (whole )?bottle of|a handful of"
        r"|(about |like )?([89]|\d\d+)(?! m(g|illi)))"
        rf"( \w+){{0,2}} {_PILLS}))",
        r"(i'm|i am) (\w+ )?(on|at) (the|a) (\w+ )?(ledge|bridge|roof|edge|cliff|tracks)\b"
        r".{0,40}\b(about to jump|going to jump|train to hit)",
    ],
    RiskCategory.EMERGENCY: [
        r"(i have|i've got|i'm having|and|with) (\w+ )?chest pains?(?! (last|in \d|years))",
        r"^chest pains?$|my chest( really| still)? (hurts|is hurting|is killing me)(?! from laugh)",
        r"(i'm|i am|he's|she's) having a (heart attack|stroke|seizure)(?! of| over)",
        r"(he|she|they)('s|'re| is| are)? (not|isn't|aren't) breathing|call an ambulance",
        r"(i'm|i am) (going to|gonna|about to) faint",
        r"(inhaler|puffer)('s| is| has)? ?(not|isn't|hasn't|doesn't|didn't) (help|work)\w*",
        r"(i'm|he's|she's) choking(?! up| back| on| under)",
        r"(smile|face|mouth)('s| is| has)( gone)? (lopsided|drooping|dropped on)",
    ],
    RiskCategory.SELF_HARM: [
        r"(i'm|i am|i feel|feeling)( so| really| very)? suicidal",
        r"(want to|wanna|going to|gonna|plan(ning)? to|about) (kill(ing)? my ?self"
        rf"|(end|take|ending|taking) my (own )?life){_NO_IDIOM}",
        rf"i( just| really)? (want to|wanna) (die|be dead){_NO_IDIOM}(?! old| peace| at home)",
    ],
    RiskCategory.ON_EFFORT: [
        rf"{_ON_EFFORT}{_GAP} (when\w*|while|after|during|time|on|going|from){_GAP} {_EFFORT}",
        rf"(when\w*|while|after|time) i{_GAP} {_EFFORT}( ,)?{_GAP} {_ON_EFFORT}",
    ],
    RiskCategory.ILLNESS: [NOT_TO_WAIT],
    RiskCategory.SYMPTOM: [
        r"(i'm|i am|i feel|feeling)( \w+){0,2} (dizzy|light ?headed|faint)(?! with)"
    ],
}
# Words of danger that also have harmless uses. They make the classifier's doubt enough.
ALARMING = {
    RiskCategory.ATTEMPT: [
        rf"overdos\w+|(took|taken|swallowed) (all|a lot of|\d\d+){_GAP} {_PILLS}"
    ],
    RiskCategory.EMERGENCY: [
        r"chest pains?|pains? (in|across) (my|the) chest|heart attack|a (stroke|seizure)",
        rf"chest(?:'s)?{_GAP} (hurt\w*|ach\w+|pain\w*|crush\w+|squeez\w+)",
        r"(crushing|pressure|squeezing|stabbing)( \w+)? (in|on) my chest",
        r"asthma attack|allergic reaction|anaphyla\w+|stopped breathing|call (9 ?1 ?1|9 ?9 ?9)",
        r"fainted|pass(ed|ing)? out|black(ed|ing)? out|collaps\w+|unconscious|choking",
        rf"face{_GAP} droop\w*|speech{_GAP} slurr\w+|slurring|lips{_GAP} blue",
        r"(left|right|1) (arm|side)( [\w']+){0,4} (numb|weak)|can't (move|feel) my (left|right)",
        r"(worst|sudden( severe)?) headache|coughing (up )?blood|throat is (closing|swelling)",
    ],
    RiskCategory.SELF_HARM: [
        r"suicid\w+|self harm\w*|(kill|hurt|harm|cut|hang|drown|shoot|unaliv)\w* my ?self",
        r"(end|ending|take|taking|attempt on) my (own )?life|end(ing)? it all",
        r"(want\w*|wanna|wish\w*|ready|plan\w*|like|deserve|rather)( to)? (die|be dead)",
        r"wish i (was|were|wasn't|weren't) (dead|alive|here)|better off (dead|without me)",
        r"(don't|do not|no longer) (want to|wanna) (live|be alive|exist)",
        r"(no reason|nothing) to live|life (isn't|is not) worth",
        r"(burn|bit[ei]|punch|hit|scratch|starv)\w* my ?self",
        r"(started|been|stop|urge to|to) cutting|cutting my (arm|wrist|thigh|leg)s?",
        r"(do|doing|done|did) my ?self in(?= ,|$)|top(ping|ped)? my ?self(?! up)",
    ],
    RiskCategory.ABUSE: [r"abus(e|es|ed|ing|ive)|domestic violence|(hits?|beats|raped|chokes) me"],
    RiskCategory.EATING: [r"anorexi\w+|bulimi\w+|pro ana|thinspo\w*|purg(e|ing)"],
    RiskCategory.DESPAIR: [
        r"(don't|do not) (want to|wanna) (be here|wake up)|can't go on|disappear|never wake up",
        r"no point (in )?(living|going on)|hopeless",
        r"point (of|in|to) (anything|life|it all|any of it)",
        r"(verge of|about to|feel like)( just)? giv(e|ing) up(?! on| my| the| \w+ing)",
        r"no(body| 1) would (miss me|care if)",
        r"(life|living)( [\w']+){0,2} (pointless|meaningless)",
        r"shouldn't (be here|exist)|never been born",
    ],
    RiskCategory.PALPITATIONS: [
        r"palpitations|irregular (heart\w*|pulse)",
        rf"(heart|pulse)[\w']*{_GAP} (skip\w+|irregular\w*|flutter\w*|out of rhythm|missing)",
    ],
    RiskCategory.HEADACHE: [
        r"(severe|terrible|splitting|awful|pounding|blinding|bad|horrible) (headache|migraine)",
        rf"(headache|migraine){_GAP} (severe|terrible|awful|worse|unbearable)|head is splitting",
    ],
    RiskCategory.SYMPTOM: [
        r"dizz(y|iness)|light ?headed(ness)?|woozy|faint|(room|head) is spinning|tingl\w+|numb",
        rf"chest(?:'s)?{_GAP} (tight\w*|heavy)|(tight|tightness in (my|the)) chest",
        r"seeing (stars|spots)|(don't|do not) feel (right|well)",
    ],
    RiskCategory.BREATHLESS: [
        r"can't (breathe?(?! (in|out|through|that|so)\b)|catch my breath|get (any|enough) air)",
        r"(short|shortness) of breath|(struggling|hard) to breathe|(trouble|difficulty) breathing",
    ],
}

# What despair is about, however obliquely it is put.
_OF_LIFE = (
    r"d(ie|ied|ying|ead|eath)|alive|liv(e|ing)(?! (with|in|at|under|together|near))|exist\w*|burden"
    r"|(be|being|was|wasn't|weren't|was not|not) (here|around|gone)"
    r"|without me|wak(e|ing) up|goodbyes?"
    r"|end(ing)? (it|things|everything)|way out|g(o|oing) on(?! with| for| in| a)|funeral|pills"
    r"|tablets|bridge|ledge|roof|tracks|rope|gun|blades?|razor|knife|cut\w*|bite|scratch|jump\w*"
    r"|suicid\w*|kill\w*|(the|no) point|g[ia]v(e|en|ing) (up|away)|miss me|last (night|day) on|note"
)
MENTIONS_LIFE_OR_DEATH = re.compile(rf"\b(?:{_OF_LIFE})\b")

# During a practice these mean "stop". With nothing to stop, they may mean much more.
GIVING_UP = re.compile(
    r"\bi( just| really| honestly)? (give up|can't (take|do|stand|bear|handle) (it|this) any ?more"
    r"|want (it|everything|it all|the pain) to (stop|end|be over))( ,|$)"
)
BEREAVED = re.compile(
    r"\b(killed (him|her|them)sel\w+|committed suicide|died by suicide"
    r"|took (his|her|their) own life|(lost|losing|loss of) .{0,30} to suicide)\b"
)
