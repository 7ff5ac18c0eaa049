# What the coach says by itself. A list gives variants; {braces} are filled in.
# Sentences without braces are rendered to audio ahead of time.

talk:
  greeting:
    - Hello. How are you feeling?
    - Hi, I'm here. How are you feeling?
  first_greeting: Hello, I'm Evenbreath, a software coach for breathing, sleep and calm.
  what_is_kept: I keep your practices and what you ask me to note, and never a recording.
  greeting_again: Hello again.
  how_are_you: How are you feeling?
  how_now: How are you feeling now?
  invite: Tell me how you're feeling, or name a practice.
  help: >-
    Tell me how you feel, and I'll suggest a breathing practice or a short guided exercise. You can
    also ask about your sleep, heart or activity, tell me a reading, or set a goal.
  identity: >-
    I'm Evenbreath. I'm software, not a person or a clinician, and I guide breathing and
    short exercises.
  thanks: [You're welcome., Any time.]
  fine: I'm glad. If you'd like to breathe for a few minutes, just say so.
  okay: All right. I'm here when you want me.
  wait: Take your time.
  goodbye: [Take care. Goodbye., Go gently. Goodbye.]
  idle_goodbye: I'll stop listening for now. Take care.
  off_topic: That's outside what I do, but I'm here if you'd like to calm down, focus or sleep.
  unclear:
    - I didn't quite get that. Would you like to calm down, focus, or sleep?
    - Sorry, I missed that. Tell me how you feel, or name a practice.
  missed: Sorry, I missed that.
  still_here: I'm still here.
  nothing_running: There's no practice running just now.
  nothing_to_explain: Tell me how you feel, and I'll suggest a practice and say why.
  too_long: That's more than I can take in at once. Could you give me the short version?
  diagnosis: I can't advise on that, or diagnose anything. A clinician can, and it's worth asking one.
  medicine: >-
    I can't advise on medicines. Please ask your doctor or pharmacist,
    and change nothing they prescribed until you have.

trouble:
  model: The language model isn't answering, so I'll carry on by myself.
  hearing: The transcription service isn't answering, so I'm listening on this device.
  voice: The voice service isn't answering, so I'll use my own voice.
  journal: I can't write to your history just now, so this won't be saved.
  fault: Sorry, something went wrong on my side. Please say that again.

sound:
  quieter: A little quieter.
  louder: A little louder.
  set: Like this.
  quietest: This is my quietest.
  loudest: This is my loudest.
  voice: Just my voice.
  tones: Just the tones.
  both: Voice and tones.
  speech_slower: I'll speak more slowly.
  speech_faster: I'll speak a little faster.

knowledge:
  source: That came from {names}.
  from: That's from {name}.
  own_target: With {condition} on your profile, go by what your clinician tells you.
  no_range: I have no usual range for that in the sources I've checked.
  unknown: >-
    I don't know. That isn't in the sources I've checked, and I'd rather not guess.

profile:
  noted: I've noted {conditions} in your profile.
  noted_for_now: I'll bear {conditions} in mind while we talk.
  removed: I've taken {conditions} off your profile.
  after_pregnancy: >-
    Thank you for telling me. I've taken pregnancy off your profile. For a year, I'll still take
    extra care over any symptoms.
  kept: Then I'll keep that as it is.
  has_condition:
    - Before I change your profile, do you have {condition}?
    - Let me ask another way. Is {condition} something that you still live with?
  is_pregnant:
    - Before I change your profile, are you pregnant now?
    - Let me ask another way. Are you expecting a baby?
  is_child:
    - Before I change that, are you under eighteen?
    - Let me ask another way. Are you seventeen or younger?
  heard: Thanks for telling me.
  pauses: Pauses in your breathing at night are worth telling a clinician about.
  thanks: Thanks for telling me. How are you feeling just now?
  conditions: Your profile lists {items}.
  medicines: For medicines, it has {items}.
  empty: I have no conditions, medicines or goals noted for you.
  also_kept: I keep your practices, ratings and any health data, and never a recording.
  how_to_erase: >-
    To erase everything, run evenbreath forget. By voice, I can forget one thing that you name.
