steps:
  - say: I think I'm having a panic attack.
    interrupt: true
    expect: {expects: nothing, activity: {id: cyclic-sigh, step: pacing}}
  - wait: 30
  - say: I feel really dizzy.
    expect: {safety: check, expects: yes_no, activity: {state: stopped}}
