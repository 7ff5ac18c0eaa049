name: leaves on a stream
family: defusion
approach: act
closes_eyes: true
voice: false
by_voice_instead: grounding_5_4_3_2_1
purpose: You watch a sticky thought drift by, so that it can be there without steering you.
called: [leaves on a stream, leaves on the stream, leaves on stream, leaf on a stream,
  defusion exercise, leaves exercise]
opening:
  - We won't argue with the thought, or try to be rid of it.
  - Let's practise watching a thought, rather than wrestling it.
steps:
  - id: thought
    mode: response
    say:
      - Which thought keeps sticking?
      - What's the thought that won't leave you alone?
    easier: What's it about? One word is enough.
    help: Write it the way that it sounds in your head.
  - id: leaf
    mode: confirmation
    say:
      - Imagine a slow stream, and set "{thought}" on a leaf. Tell me when it's there.
      - Picture leaves drifting on a stream. Lay that thought on one, and say when you have.
    easier: >-
      No picture is needed. Just say to yourself, I'm having the thought that, and add the words.
    help: Clouds or passing cars work just as well.
  - id: watch
    mode: confirmation
    say:
      - >-
        Watch it float at its own speed. If it comes back, give it another leaf. Say when you're
        ready.
      - Let the water carry it, without pushing. Stay a few breaths, then let me know.
    easier: It's fine if the leaf gets stuck. Just watch it sit there for one breath.
    help: The thought doesn't have to leave. You're practising being on the bank.
  - id: notice
    mode: response
    say:
      - What do you notice now?
      - What's still here, now that you've watched it for a while?
    easier: Does the thought feel closer, further away, or the same?
    help: No change is a perfectly good answer.
  - id: step
    mode: llm_judged
    wants_warmth: true
    criteria: They name something they could do that matters to them, with the thought still there.
    say:
      - Even with that thought around, what's one small step toward something you care about?
      - If the thought came along for the ride, what small thing that matters would you do next?
    easier: Who or what would you like to give the next ten minutes to?
    help: It could be as small as replying to a friend.
    more: What would that look like, in the next hour?
closing:
  - The thought can come too, and you choose the direction.
  - You can carry it and still go where you meant to.
takeaway: step

# Model-written examples: asking for it, and troubles that it suits.
asks: [Leaves on a stream please, Can we do the one with the leaves,
  I want to put my thoughts on leaves and watch them float off, Let's try a defusion exercise,
  Take me through the river visualisation for thoughts, The ACT one with the stream,
  Do the floating leaf thing,
  What's that one where you sit on the bank and your worries drift past let's do it,
  Could you guide me in cognitive defusion, I'd like the leaves down the creek meditation,
  Start the thoughts on water exercise, Gimme the unhooking exercise,
  My therapist does one with clouds or leaves carrying thoughts by have you got that,
  Can we do leaf on a river, the stream one, Walk me through watching my thoughts sail by,
  It's like Poohsticks but with thoughts that exercise,
  I wanna do the letting thoughts go visualization, Help me picture the brook and the leaves again,
  Please begin the leaves in the stream practice,
  That Russ Harris exercise with the moving water can you lead it,
  Let's do thought diffusion or defusion however you say it,
  I've got a thought I want to stick on a leaf, How about the autumn leaves exercise,
  Do the one where you don't argue with the thought you just let the current take it,
  Run the observing your thoughts exercise with the river,
  Were they little boats or leaves anyway I want the one where thoughts float downstream,
  Time for some leaves on the water, Can I have the imagery one for sticky thoughts,
  Let's go sit by the imaginary stream, I'd love to practise the drifting thoughts technique,
  Not the evidence one the gentle one with the leaf,
  Could we try that acceptance and commitment exercise for getting distance from a thought,
  Take me to the riverbank thing where each thought passes, Put on the floating thoughts exercise]
fits: [The same thought keeps going round and round, I can't get what she said out of my head,
  I know it's not true but it keeps coming back, My mind's like a broken record,
  I want to let this thought go, I keep replaying that conversation on a loop,
  The harder I push it away the louder it gets,
  I've analysed it to bits and I just want to put it down,
  There's one sentence stuck in my brain like a song, I'm ruminating again,
  I keep chewing over the house we didn't buy, I'd like some distance from my thoughts,
  This what if has its hooks in me, I don't want to debate it I just want it to pass,
  My ex pops into my mind every five minutes and I follow it every time,
  I'm on a mental hamster wheel about one thing, That comment's living in my head rent free,
  I keep rehearsing comebacks for an argument that ended last year,
  It's like a fly buzzing round my skull the same idea over and over,
  I wish I could notice a thought without getting dragged off by it,
  If only I'd taken the other job that's the line that won't leave,
  I'm tangled up in my own thinking, My brain won't drop it,
  I'm trying to enjoy my day off and this one thought keeps barging in,
  I'm like a dog with a bone about that email,
  I've a notion going round my head all day and I can't get shot of it,
  An annoying intrusive phrase keeps repeating,
  It's settled the decision's made yet I keep going back over it, I keep dwelling on how it ended,
  How do I let a thought be there without it running the show,
  The words you're falling behind just play on repeat,
  I get sucked into the same old story every time it's quiet,
  One thought is coming again and again in my mind,
  I'm stewing over something tiny and I'd love to release it, Reasoning with it only feeds it,
  There's a sticky thought I can't shake,
  I keep circling back to why he said that and there's no answer,
  My head's a washing machine with one sock in it, I'm fixated and I want to loosen its grip,
  Every time I pick up my book the same memory starts playing,
  I'm tired of wrestling with this idea,
  I've been mulling the same thing since Monday and it's going nowhere,
  It's a tab in my brain I can't close, I want to watch my thoughts instead of being in them,
  That awkward moment keeps rerunning like a gif,
  The thought might even be true I just don't want to carry it round all day,
  I can't quit thinking about the money I lost on that car, My mind keeps snagging on the same spot,
  I'm obsessing over one line in her message and I want to move on, It's like velcro this thought,
  I tell myself not to think about it and then it's all I think about,
  An old grudge keeps resurfacing and I'm ready to let it drift, I'm caught in a thought loop,
  The same question nags at me over and over and I'd like to leave it be,
  I keep picking at it mentally round and round the same track]
