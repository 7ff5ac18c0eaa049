steps:
  - say: Let's do slow breathing for two minutes.
  - say: Skip the questions.
    expect: {expects: nothing}
  - wait: 15
  - say: Pause please.
    expect: {intent: pause, activity: {state: paused}}
  # Longer than pipecat's own idle limit.
  - wait: 310
    expect: {activity: {state: paused}}
  - say: Okay carry on now.
    expect: {intent: resume, activity: {state: running}}
  - say: A bit slower.
    expect: {intent: pace}
  - say: A little quieter.
    expect: {intent: volume}
  - say: Two more minutes.
    expect: {tools: [{result: {minutes: 4}}]}
  - say: How long is left?
    expect: {reply: minutes left}
  - say: Please stop.
    expect: {intent: stop, activity: {state: stopped}}
