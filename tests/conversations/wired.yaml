# The main job, with the coach's own sound coming back into the microphone.
room: {echo: 0.7, delay_ms: 120}
steps:
  - say: I'm so wired right now.
    expect: {expects: yes_no, reply: Stanford trial, tools: [{result: {protocol: cyclic-sigh}}]}
  - say: Yes please.
    expect: {expects: rating}
  - say: About an eight.
    expect: {tools: [{name: record_rating, arguments: {anxiety: 8}}]}
  - say: I'd say three.
    expect: {expects: nothing, activity: {id: cyclic-sigh, step: pacing}}
  - wait: pacing
    expect: {heard: null, activity: {step: rate_after}}
  - say: It's down to five.
  - say: Six out of ten.
    expect: {reply: Anxiety fell from eight to five, activity: {state: done}}
