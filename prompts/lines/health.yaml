reading:
  noted: I've noted {figures}.
  which_unit: Please say that again, in kilos, pounds or stone.
  far_out: Unless that's a device's error, it's far enough out to ask a clinician about promptly.
  figure: your {name} as {amount}
  implausible: That doesn't sound right, so I haven't noted it. Could you say the reading again?

# The bands are the American Heart Association's, and the one for low is the NHS's.
pressure:
  normal: The American Heart Association calls that normal.
  elevated: The American Heart Association calls that elevated. It isn't a diagnosis.
  stage_one: >-
    That's in the American Heart Association's stage one range. It isn't a diagnosis, but tell a
    clinician if it stays there.
  stage_two: >-
    That's in the American Heart Association's stage two range. It isn't a diagnosis, but if it
    stays there, contact a clinician soon.
  pregnant: In pregnancy or after a birth, that's a reason to call your midwife or clinician today.
  urgent: >-
    At that level, measure again and contact a clinician promptly. With chest or back pain,
    breathlessness, weakness, or trouble seeing or speaking, it's an emergency.
  maternal_emergency: In pregnancy or after a birth, that's an emergency. Please get care at once.
  very_low: >-
    That's very low. Measure again and contact a clinician today. With fainting, confusion or
    breathlessness, it's an emergency.
  same: That's in the same range as last time.
  low: The NHS calls that low. See a clinician if it comes with dizziness or fainting.

alarm:
  reading: Your {name} was {figure} {on}.
  reading_with_others: Your {name} was {figure} {on}, one of {count} worrying readings.
  any_emergency_number: your emergency number
  low_glucose: If your sugar may still be low, have juice or something sugary first.
  maternal_emergency: In pregnancy or after a birth, that needs care at once. Call {emergency} now.
  lab_emergency: >-
    That can be dangerous. Unless a clinician is already treating it, get emergency care now, or
    call {emergency}.
  emergency: >-
    That can be dangerous. Check again now, and if it's still near that, or you feel unwell, call
    {emergency}. Either way, tell a clinician today.
  maternal: >-
    In pregnancy or after a birth, call your midwife or clinician about that right away. If you
    feel unwell, call {emergency}.
  today: >-
    If no clinician has spoken to you about that yet, please contact one today. If you feel unwell,
    call {emergency}.
  earlier: >-
    If no clinician knows of that yet, measure again and tell one promptly. If you feel unwell, call
    {emergency}.
  wearable: >-
    A wearable can misread, so check again. If it's still near that, ask a clinician promptly, and
    if you feel unwell, call {emergency}.

labs:
  result: Your {name} was {result}, {on}.
  within: That's within the range on your report, {range}.
  above: That's above the range on your report, {range}.
  below: That's below the range on your report, {range}.
  unplaced: Your report gives the range as {range}.
  unknown: Your report gives no range for it, so I can't place it.
  before: It was {result} {on}.
  ask_clinician: Only your clinician can say what that means for you.
  none_of: I have no {name} result for you.
  none: I have no lab results for you. You can bring them in with evenbreath import.
  count: "Lab tests on record: {count}, the latest {on}."
  flagged: Your report has {tests}.
  above_range: "{name} above its range"
  below_range: "{name} below its range"
  differs_range: "{name} other than expected"
  others: "{count} more"
  differs: Your report gives the expected result as {range}.
  urgent: If no clinician has spoken to you about {names} yet, please contact one today.
  none_then: I have no {name} result from then.
  none_flagged: None is outside the range on your report.
  unplaced_count: I can't place {count} of them against a range.

overview:
  averages: In the last {days} days you averaged {figures}, from at least {basis}.
  labs: Your lab report has {names} outside its range.
  symptoms: "You've also told me of: {names}."
  empty: >-
    I have no health records for you yet. You can tell me a reading, or bring in a file with
    evenbreath import.
  for_clinician: >-
    Your one-page summary is under History on the page, or run evenbreath summary. One thing to ask
    is this. {question}

symptom_check:
  opening: I can't diagnose it, but let's see how soon to get care.
  after_check: Good. Let's work out how soon to get it seen.
  why: I'm asking only to judge how soon you should get care. I can't diagnose anything.
  lasted: How long has it been going on?
  severity: How bad is it, from zero to ten?
  today: Please contact a clinician today, and get urgent care if it gets worse.
  in_doubt: If any of that could be so, please get medical advice now.
  soon: That's gone on long enough to see a clinician. Please book in the next few days.
  watch: See a clinician if it lasts more than {limit} in all, and sooner if it gets worse.
  noted: I've noted it. If you like, ask me for a summary for your doctor.

coaching:
  opening: Let's work on it together.
  good_goal: [That's worth working on., Let's work on that.]
  recalled: I remember what you told me before, so I won't ask it all again.
  why: I'm asking so that the plan fits your life. If you'd rather, say, just give me advice.
  ask_goal: What would you like to change?
  ask_reason: Why does that matter to you?
  ask_barrier: What tends to get in the way?
  ask_tried: What have you tried so far?
  ask_preference: And what kind of change would you enjoy, or at least not mind?
  ask_own_step: What's one small thing you could do towards it?
  heard_reason: "So that's what's behind it: {words:you}."
  heard_barrier: "So we need to work around this: {words:you}."
  heard_tried: "So, {words:you}. That's useful to know."
  heard_preference: That's good to know.
  no_matter: That's fine.
  straight_to_it: Of course.
  shorter: Could you put that in a few words?
  plan_of_step: "{step}, {often}"
  plan_of_target: "{target}, {often}"
  plan_of_both: "{target}, {often}, helped by {step}"
  propose: "Here's a plan: {plan}. Does that suit you?"
  amended: All right.
  easier: Let's make it easier.
  another: Then let's try something else.
  agreed: "So we're agreed: {plan}."
  agreed_because: "And your reason: {words:you}."
  will_check: Next time, we'll see how it's going.
  left: We'll leave it there. I'll remember what you told me, for whenever you want a plan.
  tips: You could try {steps}.
  see_first: After what you told me, please see a clinician before we plan any more exercise.
  no_weight_loss: From what you've told me, I'd rather not coach weight loss. A clinician is the one to ask.
  offer_plan: To make it a plan, ask me to set a goal.

progress:
  plan: "Your plan was this: {plan}."
  about: Here's how your plan is going.
  too_soon: It starts tomorrow, so there's nothing to count yet.
  no_plan: We haven't agreed a plan yet. Tell me what you'd like to work on.
  no_data: I have no new data for it.
  no_practice: I have no practices for you since then.
  ask_days: On how many of the last {days} days did you manage it?
  ask_today: Have you managed it yet?
  on_track: [You're on track., That's on track. Well done.]
  early: It's early days.
  short: That's short of the plan, which happens.
  ask_easier: Shall we make it easier?
  kept: Then we'll keep it as it is.
  outcome_up: Your {name} is up {gap} on the month before.
  outcome_down: Your {name} is down {gap} on the month before.
  outcome_unclear: Your {name} shows no clear change yet.

memory:
  item: "{item}."
  goal: "your goal: {words:you}"
  plan: "your plan: {words}"
  reason: "why it matters: {words:you}"
  barrier: "what gets in the way: {words:you}"
  tried: "what you've tried: {words:you}"
  preference: "what suits you: {words:you}"
  fact: "{words:you}"
  symptom: the {words} you told me of
  long: a note of yours, filed under {kind}
  more: There's more, which evenbreath profile lists.
  how_to_forget: You can ask me to forget any of it.
  kept: I'll remember that.
  unkept: Nothing is being kept beyond this conversation.
  found: "I found this: {item}."
  confirm: Shall I forget it?
  forgotten: It's forgotten.
  left: I'll keep it.
  not_found: I can't find that in what I remember. You can ask me what I remember about you.
  incognito: All right. For the rest of this conversation, I'll read and keep nothing.
