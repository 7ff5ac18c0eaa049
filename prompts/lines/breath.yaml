offer:
  suggest: Let's try {practice} for {duration}.
  question: [Shall we start?, Would you like that?]
  still: I hear you. I'd still suggest {practice}.
  for_a_child: >-
    I'm made for adults, and I have no evidence for children, so ask their clinician. I'm here if
    you'd like a few breaths yourself.
  declined: No problem. You can name another practice, or tell me more.
  unsure: You can stop whenever you like.
  no_holds: I'll leave out the long holds.
  no_more: Those are all the patterns that suit this, but you can give me your own counts.
  instead: Let's make it {practice} instead.
  which_goal: Is it more to calm down, to focus, or to sleep?
  guessing: I'm not sure what you need most, so here is a safe start.
  beside_care: It adds to your care, and never replaces it.
  own_result: The one time you rated it, your anxiety {moved}.
  own_results: Over {practices}, your anxiety {moved} with it on average.
  override: >-
    Your own results override my usual {default}: over {practices}, your anxiety {moved} with it
    on average.
  nothing_better: Nothing in your {practices} points clearly to another.
  sympathy: [That sounds like a lot., I'm sorry. That sounds stressful.]
  how_long: How many minutes would you like?
  few: That's few to go on.
  own_caveat: I chose it from your own ratings, which are a guide and not a trial.
  no_study: That's your own pattern, so I have no study of it.
  unproven_focus: I know of no study showing that it sharpens focus.

# The evidence for each goal's default, and then the same in brief, to follow the person's own.
evidence:
  acute-anxiety: In a 2023 Stanford trial, it lifted mood and eased anxiety.
  focus-prep: It's common practice for focus, and breathwork lifted mood in a 2023 Stanford trial.
  sleep-onset: It's common practice at bedtime, and heart rate fell after it in a small 2022 study.
  chronic-BP: In a 2024 review of 31 studies, it eased pressure for a short while.
  general-calm: In a 2023 review of 12 trials, breathwork eased stress modestly.
cited:
  acute-anxiety: It lifted mood in a 2023 trial.
  focus-prep: Breathwork lifted mood in a 2023 trial.
  sleep-onset: Heart rate fell after it in a small 2022 study.
  chronic-BP: It eased pressure briefly in a 2024 review.
  general-calm: Breathwork eased stress in a 2023 review.

dose:
  floor: In Bentley's 2023 review, the practices that worked lasted five minutes or more.
  usual: I chose {duration} because that's about what you usually do.
  step_up: You've kept up a regular habit, so {duration} is a small step up.
  not_yet: I suggest under fifteen minutes until you practise three times a week.
  asked: The length is the one you asked for.
  asked_less: You asked for less, though in Bentley's 2023 review it took five minutes or more.

holds:
  question: >-
    That has a long hold. Are you pregnant, or do you have high blood pressure, a heart or lung
    condition, sleep apnea, epilepsy or fainting spells?
  question_again: >-
    Let me put it another way. Does any of these apply to you: pregnancy, high blood pressure,
    heart or breathing trouble, seizures, or fainting?
  unanswered: We'll go ahead. Stop if you feel at all unwell.
  swapped: To be safe, we'll do slow breathing instead, with no holds.
  caution: >-
    Skip long holds if you are pregnant, or have high blood pressure, a heart or lung condition,
    sleep apnea, epilepsy or fainting spells.
  forceful: I don't pace Wim Hof or other forceful breathing, because it can make people faint.
  gentle_instead: Cyclic sighing is a gentle one to try instead.

# For "what's epilepsy?" at that question.
meaning:
  pregnancy: Pregnant means expecting a baby.
  high blood pressure: That's when a clinician has said that your pressure runs high, or you take something for it.
  a heart condition: That's any heart problem that a clinician has told you about, or treated.
  a lung condition: That's any lasting problem with your lungs, such as asthma or C O P D.
  asthma: Asthma brings spells of wheezing and breathlessness, and is often treated with an inhaler.
  sleep apnea: Sleep apnea is when your breathing keeps stopping while you sleep.
  epilepsy: Epilepsy is a condition that causes seizures, or fits.
  fainting: Fainting is passing out, or blacking out, for a moment.

rating:
  anxiety_before: How anxious do you feel, from zero to ten?
  energy_before: And your energy, from zero to ten?
  anxiety_after: How anxious do you feel now, from zero to ten?
  energy_after: And your energy now?
  heard: "{value}."
  corrected: "{scale} {value}, got it."
  skipped: That's fine.
  need_number: Give me one number, or say skip.
  out_of_range: That one is off the scale.
  fix_or_skip: To change the last one, say, I said, and the number. Or say skip.
  not_now: There's nothing to rate just now.
  scale: Zero is none at all, and ten is the most you can imagine. It shows us what works for you.

practice:
  named: "{practice}, for {duration}."
  cyclic-sigh: Breathe in through your nose, sip a little more, then let it out slowly through your mouth.
  box: In, hold, out and hold, four counts each. Keep it gentle.
  4-7-8: In for four, hold for seven, out for eight. Keep it gentle.
  slow: Slow, even breaths, with no holds. Keep them gentle, not big.
  custom: Follow along, and keep the breaths gentle.
  controls: Say pause or stop at any time.
  will_fade: I'll fade away at the end. Good night.
  panic: I'm here. Breathe with me.
  with_you: I'm with you. Just this next breath.
  takes_time: It can take a few minutes, and I'm staying with you. Or ask me for grounding instead.
  help: You can say pause, slower, quieter, how long is left, two more minutes, or stop.
  paused: Let's pause. Say carry on when you're ready.
  uneasy: Then let's pause, and breathe normally. That happens to some people. Say stop, or carry on.
  still_paused: We're on pause. Say carry on, or stop.
  already: That's what we're doing now.
  resumed: Here we go.
  slower: A little slower.
  faster: A little quicker.
  slowest: This is as slow as I'll go.
  fastest: This is as quick as I'll go.
  left: About {duration} left.
  nearly_done: This is the last breath.
  length: Okay, {duration}.
  extended: Okay, {duration} more.
  bad_length: I can pace anything from fifteen seconds to an hour.
  stopped: Okay, we'll stop there.
  finished:
    - That's the end. Let your breath find its own pace.
    - And that's it. Breathe however you like.
  saved: Saved as {name}. Ask for it by that name.
  bad_name: Choose a short name that isn't already one of my practices.
  nothing_to_save: Give me its seconds too, such as, save 4-2-6 as evening.

outcome:
  fell: "{scale} fell from {before} to {after}"
  rose: "{scale} rose from {before} to {after}"
  held: "{scale} stayed at {after}"
  now: "{scale} is at {after}"
  unrated: you breathed for {duration}
  wins: the {nth} time in a row that {practice} has helped
  days: and that's {days} days running
  helped: That suited you, so try {duration} of it again tomorrow.
  early_days: Try {duration} again tomorrow, since one practice says little by itself.
  steady: Try {duration} again tomorrow, and keep the breaths small and easy.
  best_time: Try {duration} tomorrow {part}, since that's when it has helped you most.
  worse: That can happen, so next time try {practice}, and keep the breaths small.

red_flag:
  got_worse: Leave it there for today, and if this keeps happening, talk to a clinician.
  no_improvement: >-
    Your last three practices haven't eased it, so it's worth talking to a clinician about what
    else could.
  got_worse_lately: >-
    A recent practice of {practice} left you clearly more anxious, so if that happens again, stop
    and tell a clinician.
  no_improvement_lately: >-
    Your last three practices didn't ease your anxiety, so it's worth talking to a clinician too.
  got_worse_recalled: A recent practice left you more anxious.
  no_improvement_recalled: Breathing hadn't been easing your anxiety lately.
  symptom_recalled: Last time, you told me of feeling unwell.
  palpitations_recalled: Last time, you mentioned your heartbeat.
  headache_recalled: Last time, you had a bad headache.
  question: Have you been in touch with a clinician about it?
  acted: I'm glad you did.
  not_acted: It's still worth doing, and I won't ask again.

helpfulness:
  question: If you have a second, how helpful has my coaching been, from one to five?
  thanks: Thank you.

sleep:
  question: Did the last practice help you sleep?
  helped: I'm glad.
  did_not_help: I'm sorry it didn't.
  unsure: That's fine.

history:
  empty: There's nothing in your history yet.
  nothing_then: I have no practice noted for then.
  count: I have {practices} noted for then.
  last: The last practice was {practice}, {when}, for {duration}.
  last_untimed: The last practice was {practice}, {when}.
  average: Over {count} rated practices, anxiety {direction} by {points} on average.
  level: Over {count} rated practices, anxiety has stayed level on average.
  fell: fell {points}
  rose: rose {points}
  held: stayed level

digest:
  too_soon: I can sum things up once you've done three practices.
  quiet_week: You haven't practised in the last seven days.
  week: You've done {practices} in the last seven days.
  rated_week: You've done {practices} in the last seven days, and anxiety {moved} on average.
  streak: That's {days} running.
  best: "{practice} has helped you most, over {practices}."
  best_so_far: "{practice} has helped you most so far, but on only {practices}."
  best_time: The {part} tends to be your best time.
