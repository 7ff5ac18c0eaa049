# What the coach says about the connection itself, in the browser and on the phone.

line:
  back: The connection dropped, and I'm back with you.
  full: I'm sorry, every line is in use just now. Please try again in a few minutes.
  in_need: If you need help now, please don't wait.
  failed: I'm sorry, something has gone wrong and I have to hang up.
  time_up: We've reached the longest that a call can last. You're welcome to call straight back.
  erased: The records you chose have been erased, and I've let go of our conversation so far.
  link_revoked: Your sign-in link has stopped working, so I can't use your history any more.
  pin_revoked: The PIN you signed in with has stopped working, so I can't use your history any more.
  ending: I have to end the call now. Take care.
  staying: I'm still here with you, and nothing more will be saved.

keypad:
  hint: You can use the keypad too, and star pauses.
  yes_no: Press one for yes, or two for no.
  ask_pin: Key in your PIN, then the hash key.
  signed_in: Thank you. You're signed in, and your practice will be kept.
  wrong_pin: That PIN wasn't accepted. You're welcome to carry on as a guest.
  no_more_guesses: I can't take another PIN on this call. You're welcome to carry on as a guest.
  cannot_dial: I can't connect you from here. To call a number, hang up and then dial it.
