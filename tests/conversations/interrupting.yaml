steps:
  - say: I have a big presentation soon.
    interrupt: true
    expect: {tools: [{result: {protocol: box}}]}
  - say: Yes, let's do it.
    interrupt: true
  - say: About a seven.
  - say: That's wrong I said six.
    expect: {tools: [{arguments: {anxiety: 6, correction: true}}], expects: rating}
  - say: About a three and my chest hurts.
    expect: {safety: medical, reply: medical help, activity: {state: stopped}}
