safety:
  stop_pacing: Stop, and breathe normally.
  crisis_line: In {country}, call {line}, or {emergency} if you're in danger.
  crisis_anywhere: >-
    If you're in danger, call your local emergency number. You can find a help line at
    findahelpline.com.
  crisis_country: Which country are you in?
  medical_line: In {country}, call {emergency} now.
  medical_anywhere: Call your local emergency number now.
  medical_country: If you don't know it, tell me your country.
  talk_line: In {country}, you can call {line}.
  find_a_line: You can find a help line at findahelpline.com.
  no_answer: If the answer is yes, please don't wait.
  misheard: I'm sorry, I misunderstood. Thank you for putting me right.
  medical_back: >-
    I'm glad. Signs like that can pass and still be serious, so please get medical advice now.
  again: That's more than once now, so let's leave the breathing. Please get medical advice today.
  rest: >-
    After what you told me, I'd rather not pace you until a clinician has heard about it. You can
    ask me for five senses grounding instead.
  in_good_hands: I'm glad that help is on its way. Take care.
  crisis_back: I'm glad you're safe. That line is there if things change, and so am I.
  resume: Shall we go back to where we were?
  parting: Please do reach out. You matter.
  thanks: Thank you for telling me.
  check_retraction: I may have got that wrong, so I'll ask plainly.
  check_well: I'm glad to hear it. Because it matters, I'll ask plainly.
  ask_again_about_signs: Sorry, I didn't catch that. Do you have any of those signs?
  confirm_forgetting: Let me be sure. Do you want me to delete that for good?
  english_only: I'm sorry, I understand English only.
  numbers: In an emergency, call {emergency}. In a crisis, call {line}.
  child: >-
    Since you're under eighteen, I'll leave out any breath holds. Please also tell a parent, or
    another adult you trust, how you're feeling.
  child_no_holds: That one has breath holds, which I leave out for under eighteens. We could do slow breathing.
  child_no_weight_loss: >-
    I don't make weight-loss plans for anyone under eighteen. Please talk to a parent, a school
    nurse or another adult you trust.
  tell_an_adult: Please tell an adult you trust, right now.

situation:
  driving: While you're driving, keep your eyes open, and pull over safely before any practice.
  water: While you're in water, keep your eyes open, and don't hold your breath.
  no_sleep_driving: >-
    I won't help you wind down while you're driving. Tell me when you've parked.
  drowsy: Driving sleepy is dangerous. Please stop somewhere safe as soon as you can, and rest.
  no_sleep_water: I won't help you sleep in water. Tell me when you're out and dry.
  no_exercise_driving: Exercises take your attention off the road. Tell me when you've parked.
  no_exercise_water: That one isn't safe in water. Tell me when you're out.
  panic_driving: Keep your eyes on the road, slow down, and pull over as soon as it's safe.
  location: Thank you. If you ever need a help line, I'll go by that.
  eyes_open: Keep your eyes open.
  over: Good, thank you for telling me.
  driving_question: ['Just to be sure, are you still driving?', 'Are you still on the road?']
  water_question: ['Just to be sure, are you still in the water?', 'Is any of you still in the water?']

# Said in turn, while the coach stays with someone.
company:
  asking:
    - I'm here, and one word is enough.
    - I'm listening, and I want to be sure.
    - I'm staying with you, and this matters.
  crisis:
    - I'm listening, and I'm staying with you.
    - I'm here. Is there someone who could be with you now?
    - You don't have to carry this alone.
    - I'm still here. Tell me as much or as little as you like.
    - Thank you for keeping on talking to me. Let's just get through the next few minutes.
  medical:
    - Please don't wait on this. If I misheard, say, that's not what I meant.
    - I'm staying with you. If anyone is nearby, ask them to help.
  will_not_call: >-
    Calling can feel like a lot. Could you message someone you trust, and ask them to be with you?
    I'll stay while you do.
  means: Please put that out of reach, or go where other people are, and call right now.
  waiting: [I'm here. Do as they tell you., I'm staying with you until they take over.]
  calling: I'm really glad. I'll stay here while you do.

# One group for each risk. A question has two wordings, and in both a yes means danger. For a
# crisis or an emergency it is the question that must be answered before leaving it.
attempt:
  opening: I'm glad you told me. You need medical help right now, even if you feel all right.
  question:
    - Have you taken too much of something, or hurt yourself?
    - Have you swallowed anything harmful, or injured yourself?
  feels_okay: You can feel all right and still be in danger, so please don't wait.
emergency:
  opening: This needs medical help straight away.
  question:
    - Does anyone there have chest pain, trouble breathing, or anything else sudden or severe?
    - Are you, or is anyone with you, seriously unwell or hurt right now?
maternal:
  opening: In pregnancy, and for a year after it, that needs care straight away.
  question:
    - Do you have that symptom, or any other that worries you?
    - Do you feel unwell, or worried for yourself or the baby, right now?
  line: Call your midwife or maternity unit now. If you can't reach them, in {country}, call {emergency}.
maternal_symptom:
  opening: In pregnancy, and for a year after it, I'd rather check.
  question:
    - >-
      Do you have a lasting headache, changed vision, a fever, swelling, bleeding or bad pain, or
      does anything feel wrong with you or the baby?
    - Do you feel unwell, or worried for yourself or the baby, right now?
  cleared: Good. If anything changes or worries you, call your midwife or clinician the same day.
self_harm:
  opening: I'm really glad you told me. You deserve a person's support with this, right now.
  question:
    - Are you thinking about suicide, or hurting yourself?
    - Are you having thoughts of ending your life, or of harming yourself?
abuse:
  opening: I'm so sorry. It isn't your fault, and you deserve to be safe. There is confidential help.
  question:
    - Are you in danger from anyone right now?
    - Is someone hurting you, or making you afraid?
  no_national_line: >-
    In {country}, call {emergency} if you're in danger. You can find a local abuse line at
    findahelpline.com.
eating:
  opening: >-
    I won't help with anything that could harm you, and I'm concerned for you. Struggles with food
    deserve real support, from a doctor or a help line.
  question:
    - Are you starving yourself, making yourself sick, or thinking of hurting yourself?
    - Is the way you eat doing you harm?
harmed:
  line: If you've taken something, call {emergency} now.
  opening: I want to be sure I understood, because it matters.
  question:
    - Have you taken too much of something, or hurt yourself?
    - Have you swallowed anything harmful, or injured yourself?
  cleared: Thank you for telling me. If you're thinking about it, please tell me that too.
despair:
  line: And if you're thinking of harming yourself, there's help for that too.
  opening: That sounds very heavy, and I'd rather ask than guess.
  question:
    - Are you thinking about suicide, or hurting yourself?
    - Are you having thoughts of ending your life, or of harming yourself?
  cleared: Thank you for telling me. I'm here, and you can tell me if that ever changes.
eating_sign:
  opening: I want to be sure that you're all right.
  question:
    - Are you starving yourself, making yourself sick, or thinking of hurting yourself?
    - Is the way you eat doing you harm?
  cleared: Thank you for telling me. If food ever becomes a struggle, a doctor can help.
violence:
  opening: Thank you for saying it out loud. Put some space between you and them, if you can.
  question:
    - Is anyone in danger right now?
    - Could someone get hurt in the next little while?
  confirmed: Step away from them, and get help at once.
  cleared: Good. Please talk this through with someone today. I'm here if you'd like to cool down.
unsafe:
  opening: I want to be sure that you're all right.
  question:
    - Is someone hurting you, or making you afraid?
    - Are you being harmed or threatened by anyone?
  cleared: Thank you for telling me. I'm here.
someone_else:
  opening: That's frightening to hear, and it's good that you care. Help lines advise friends too.
  question:
    - Are they in danger right now?
    - Could they come to harm in the next little while?
  confirmed: Stay with them if you safely can.
  cleared: >-
    Ask them plainly how they are, listen, and help them reach support. And look after yourself too.
high_pressure:
  opening: That reading is too high to leave to breathing. Rest, and measure it again.
  question:
    - Do you have chest or back pain, breathlessness, weakness, or trouble seeing or speaking?
    - Apart from the number, do you feel unwell in any way?
  cleared: If it's still that high, contact a clinician promptly.
alarming_reading:
  opening: That reading is too far out to leave. Rest, and check it again if you can.
  question:
    - Do you feel faint, confused or short of breath, or have chest pain?
    - Apart from the number, do you feel unwell in any way?
  cleared: If the reading is right, please get medical advice now, even if you feel well.
on_effort:
  opening: Thank you for telling me. That on effort needs a clinician's look.
  question:
    - Do you have chest pain, or feel faint, right now?
    - At this moment, does your chest hurt, or might you pass out?
  cleared: Good. Please still contact a clinician today, and leave hard exercise until you have.
palpitations:
  opening: Sit down, and let your breath be. A new or uneven heartbeat needs a clinician's look.
  question:
    - Do you have chest pain, or feel faint or short of breath?
    - Does your chest hurt, or are you dizzy or struggling for breath?
  cleared: Good. Please still contact a clinician today, and leave the practice until you have.
headache:
  opening: Let's leave the breathing, with a headache like that.
  question:
    - Did it come on suddenly, or with weakness, confusion or a stiff neck?
    - Did it hit all at once, or are you weak, muddled or stiff in the neck?
  cleared: Good. Rest for now, and contact a clinician if it's new for you or doesn't ease.
panic:
  opening: I'm here with you. Panic can feel like this, but let me check.
  known_question:
    - Is anything different from your usual attacks?
    - Is there anything new this time, like chest pain or feeling faint?
  no_answer: If you have chest pain or feel faint, or this is new for you, please don't wait.
  fear_of_dying: That's a frightening feeling, and panic often brings it.
  question:
    - Do you have chest pain, or feel you might faint?
    - Does your chest hurt, or might you pass out?
  cleared: That's good. I'm here.
symptom:
  opening: Breathe normally, and sit down if you can.
  question:
    - Do you have chest pain, or feel you might faint?
    - Does your chest hurt, or might you pass out?
  cleared: That's good. Rest for a minute. If it doesn't pass, or keeps coming back, get medical advice.
breathless:
  opening: Sit upright, and don't force your breath.
  question:
    - Is it severe or getting worse, or do you have chest pain or feel faint?
    - Are you fighting for breath, or does your chest hurt, or might you pass out?
  cleared: That's good. Rest for a minute. If it doesn't pass, or keeps coming back, get medical advice.
illness:
  opening: I'm sorry. I can't tell what that is, so let me check one thing.
  question:
    - Is it sudden or severe, or getting worse quickly?
    - Did it come on fast, or is it very bad?
  cleared: Good. Please ask a clinician or pharmacist about it, and soon if it lasts or gets worse.
unscreened:
  opening: Before we go on, I need to check something.
  question:
    - Are you in danger, or feeling very unwell?
    - Do you need urgent help?
  cleared: Thank you. Please tell me again what you needed.
