# What `evenbreath demo` plays: a replay script.
steps:
  - say: I'm feeling really wired.
    expect: {expects: yes_no}
  - say: Yes, but only for thirty seconds.
    expect: {activity: {id: cyclic-sigh}}
  - say: About a seven.
  - say: I'd say four.
    expect: {expects: nothing}
  - wait: pacing
  - say: It's down to three.
  - say: Five out of ten.
    expect: {activity: {state: done}}
  - say: Thank you, goodbye.
