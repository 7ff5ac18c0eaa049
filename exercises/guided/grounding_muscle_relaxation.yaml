name: progressive muscle relaxation
family: grounding
approach: relaxation
closes_eyes: true
voice: true
purpose: You tense and release five groups of muscles, so that your body can feel the difference.
called: [muscle relaxation, progressive relaxation, pmr, p m r, tense and release, muscle exercise]
opening:
  - We'll tense and release, from hands to feet. Go gently, and leave out anything that's sore.
  - Get comfortable. Use about half your strength, keep breathing, and skip any part that hurts.
steps:
  - id: hands
    mode: confirmation
    timed: &squeeze {pattern: squeeze, breaths: 1}
    say:
      - Make two fists for five seconds, then let them fall open. Tell me when you have.
      - Curl your hands into fists for a count of five, then release, and let me know.
    say_timed:
      - First your hands. You'll make two fists.
      - We'll begin with your hands, curling them into fists.
    easier: Just press a thumb and finger together, and let go.
    help: Firm is enough. The part that matters is the letting go.
  - id: shoulders
    mode: confirmation
    timed: *squeeze
    say:
      - Lift your shoulders toward your ears for five, then let them drop.
      - Now shrug your shoulders up for five seconds, and let them sink.
    say_timed:
      - Now your shoulders, up toward your ears.
      - Next, you'll shrug your shoulders high.
    easier: Skip the lift, and only let your shoulders get heavy.
    help: Keep your neck long, and your breath moving.
  - id: face
    mode: confirmation
    timed: *squeeze
    say:
      - Scrunch up your face for five, then let it go smooth.
      - Now screw up your eyes and nose for five seconds, and soften.
    say_timed:
      - Now your face, scrunching your eyes and nose.
      - Your face is next. You'll screw it up small.
    easier: Only let your jaw hang a little loose.
    help: Nobody's watching. Go lightly on your teeth.
  - id: stomach
    mode: confirmation
    timed: *squeeze
    say:
      - Draw your stomach in lightly for five, still breathing, then let it soften.
      - Firm up your belly for five seconds as you breathe, then release it.
    say_timed:
      - Now your stomach, lightly, and keep breathing.
      - Next your belly, drawn in just a little.
    easier: Rest a hand on your belly, and let it be soft.
    help: Leave this one out if you're pregnant, or it's tender.
  - id: legs
    mode: confirmation
    timed: *squeeze
    say:
      - Last, press your heels down and tighten your legs for five, then let go.
      - To finish, tense your legs and feet for five seconds, and release.
    say_timed:
      - Last, your legs, pressing your heels down.
      - And finally your legs and feet.
    easier: Just wiggle your toes, and let them rest.
    help: If you tend to cramp, pull your toes up rather than pointing them.
closing:
  - Let your whole body be heavy for a moment.
  - That's all five. Notice what feels looser.

# Model-written examples: asking for it, and troubles that it suits.
asks: [Progressive muscle relaxation please, Can we do PMR,
  The one where you squeeze everything and then let go, Take me through tense and release,
  I want to do the muscle exercise, My physio recommended Jacobson's relaxation can you lead it,
  Let's do the thing where I make fists and then go floppy,
  Go through my muscle groups one at a time with me, Could you guide a progressive relaxation,
  Do that clench and unclench routine,
  I liked the one where I shrug up to my ears and drop can we repeat it, Start muscle relaxation,
  What's it called progressive something you tighten each body part that,
  Gimme the scrunch your face and curl your toes one,
  I'm lying on the mat ready for the tensing and relaxing,
  Kindly take me through deep muscle relaxation,
  My daughter does robot then rag doll at school do the grown up version with me,
  Let's work down the body tightening and loosening,
  I'd like the body one where you hold it tight for five seconds,
  Can you talk me through relaxing my muscles bit by bit, squeeze and release go,
  How about that exercise where you pretend to crush lemons in your hands,
  We did one in antenatal class contract a muscle then soften it have you got that,
  Run me through P M R from hands to feet, I wanna try that flex and let go thing,
  Not the senses the muscles one, Could we have a wee go at the muscle relaxing,
  Lead me in a tension release exercise,
  The one where you make yourself more tense on purpose so you loosen afterwards,
  Time for my daily progressive muscular relaxation,
  Do the hands shoulders face tummy legs sequence, Any chance of the full body clench thing,
  I read about tensing each area in turn and I'd like to be guided through it,
  Put on the muscle unwinding exercise, Help me do systematic muscle relaxation]
fits: [My shoulders are up round my ears, I've been clenching my jaw all day,
  My whole body is tight, I'm stiff as a board after that shift,
  There are knots all down my back from stress, I can't seem to unclench, My neck's like concrete,
  I keep finding my hands balled into fists,
  I carry everything in my shoulders and today they're solid,
  I feel like a coiled spring physically, I want my body to loosen up,
  Nine hours hunched at a laptop and I've seized up, I'm grinding my teeth again,
  My muscles won't switch off, I'm sat on the sofa but my legs are still braced,
  My forehead's sore from frowning, The argument's over but my body's still rigid,
  I hold my stomach in tight without meaning to,
  I could really use a massage everything's bunched up, I'm wound tight from head to toe,
  My traps are like rocks,
  I gripped the steering wheel the whole way home and my arms haven't let go,
  Even my toes are curled, I don't remember what it feels like to have relaxed muscles,
  The dentist says I clench and I can feel myself doing it now,
  My mind's fine actually it's my body that's tense, I'm all scrunched up,
  Stress goes straight to my neck and upper back,
  I feel like I'm wearing a suit of armour I can't take off, Me back and shoulders are dead tight,
  I'd like to feel heavy and floppy for once, So much physical tension,
  I lie down and realise I'm still holding my head off the pillow,
  My face feels stiff from smiling at customers,
  There's that familiar tight band across my scalp and neck after a long day,
  I'm tensed up like I'm waiting for a starting whistle,
  My calves and thighs are taut and won't soften, I need to get the stress out of my limbs,
  My partner touched my back and said it's like a plank, Body is very much stiff from work tension,
  I've been bracing all week and my muscles are aching from it,
  That spot between my shoulder blades is locked,
  My tongue's jammed against the roof of my mouth and my jaw won't drop,
  I'm so knotted up I can't sit comfortably, Every sinew's like a guitar string,
  I want to physically unwind, My piano teacher says my arms and wrists are way too tense,
  I only notice how hard I'm squeezing everything when I finally sit,
  Been carrying the baby and the stress all day and I'm one big knot,
  I'm cramped and tight after being on calls since eight, Help me get my shoulders to come down,
  My hips and glutes are gripping for no reason, I'm holding a ton of tightness,
  Deadline week has turned my neck to wood, I can't go limp even in the bath]
