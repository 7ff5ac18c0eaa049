steps:
  - say: I just can't get to sleep.
  - say: Let's do it for one minute.
    expect: {activity: {id: 4-7-8, step: hold_check}}
  - say: None of those.
  - say: Skip the questions.
    expect: {reply: fade}
  - wait: 120
    expect: {reply: "", activity: {state: done}}
