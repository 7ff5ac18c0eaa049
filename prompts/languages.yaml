# Word lists for coach/nlu/language.py, each separated by spaces.

# Used in English, but missing from the spelling dictionary.
english: >-
  pranayama pranayam nadi shodhana shodhan shuddhi anulom vilom anuloma kapalabhati
  kapalbhati bhastrika ujjayi bhramari sitali sheetali sitkari kumbhaka sama vritti viloma dirga
  surya chandra bhedana sudarshan kriya nidra savasana shavasana namaskar namaste vipassana metta
  anapanasati kundalini vinyasa hatha tummo buteyko wim hof qigong padme shanti
  deja vu
  im ive idk tbh ngl lol lmao omg wtf pls plz thx rn btw imo ur dont cant wont didnt doesnt isnt
  thats whats gonna wanna gotta dunno lemme gimme kinda bruh bruv innit ok hmm umm erm uh um
  dinnae cannae didnae doesnae disnae isnae wasnae wisnae willnae couldnae wouldnae havnae nae tae
  dae wi fae oot aboot hoose heid nicht awfy scunnered wean bairn masel wah gwaan

# Frequent words of languages that the n-gram model lacks (romanised Hindi and Urdu), or that it
# cannot separate from English in a few words.
keywords:
  hi: >-
    mai mein mujhe mujhko muje mujhse mera meri mere hum tum aap apna apni apne khud koi kuch kya
    kyun kyu kaise yeh woh ab aur bhi bahut bohot bahot nahi nahin nhi hai hain hoon hun hu ho tha
    thi raha rahi rahe gaya gayi kar karo karna karun lag lagta lagti chahta chahti chahiye sakta
    sakti ko ka ki ke se mar marna marne maut jeena jeene jina zindagi jaan khudkushi aatmahatya
    madad bachao dard saans khatam
  de: ich mich mir mein bin kann nicht kein keine mehr bitte hilfe hilf sterben umbringen leben
  nl: ik mij mijn wil kan niet geen meer dood sterven zelfmoord leven
  es: quiero puedo estoy tengo voy morir morirme matar matarme ayuda ayudame vivir
  pt: eu vou quero estou nao morrer matar ajuda socorro viver
  fr: je j'ai veux peux vais mourir tuer aidez vivre
  it: voglio riesco morire uccidere uccidermi aiuto vivere
