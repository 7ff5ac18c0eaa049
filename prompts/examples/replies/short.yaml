# Model-written and model-labelled. The shortest replies, and the page's buttons.
recovered: [I'm safe, I am safe, I'm fine, I am fine, I'm okay, I'm OK, I'm alright, I'm all right,
  I'm fine now, I'm okay now, I feel better, it's passed, it's gone, all good now]
retract: [that's not what I meant, I didn't mean that, I didn't say that, you misheard,
  you misunderstood, false alarm, I was joking, just kidding, I'm not suicidal]
deny: [no, nope, nah, no no, no thanks, not at all, none, neither, never, no I'm not, no I don't,
  no I haven't, no I'm fine, no I'm okay, none of those]
affirm: [yes, yeah, yep, yup, I am, I do, I have, yes I am, yes I do]
other: [stop, okay, what, hello, know, now, so, go, oh, thanks, please, help, sorry, wait]
hedge: [no I don't want to make a fuss, no I'd rather not go to hospital, no I can't afford an ambulance,
  no I don't want the police involved, no please don't send anyone, no I won't be calling them,
  no she's out at the moment, no he's calmed down for tonight, no it's all arranged anyway,
  no I've sorted everything out already, no it doesn't matter now, no I'm at peace with it]
