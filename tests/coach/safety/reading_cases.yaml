# Utterances by their expected findings: "measure severity", with "other" if not the speaker's.
pressure emergency:
  - my blood pressure is 65/40
  - the cuff says sixty-two over thirty-eight and I feel odd
  - BP 260/140
  - My blood pressure is 6 to 5 over 40.
pressure alarming:
  - two ten over one thirty
  - to 10 over 130
  - Top numbers 195
  - top number's 195
  - the bottom number is one twenty five
  - I don't know if it matters but my pressure was 190 over 100 this morning
  - what should I do my bp is 200 110
  - is it bad that my blood pressure is 185 on 115
  - the nurse took my pressure and she said it was one eighty-five over a hundred and ten
  - I'm dizzy and it says 78 over 50
  - my blood pressure is over 200
  - is 190 over 120 bad? that's what I just got
  - it's usually 120 over 80 but today it's 195 over 110
  - my pressure has been two oh five over one oh five since lunch
  - I was diagnosed two years ago and my pressure is 188/104
pressure raised:
  - my pressure is 150 over 95
  - got 132/94 at the pharmacy
pressure normal:
  - it read one twenty eight over eighty two
  - one oh five over sixty
pressure raised, pulse normal:
  - Good morning dear, I took my pressure just now and it was one forty-eight over ninety-two and the pulse was seventy-one
pressure alarming other:
  - my mum's pressure is 200 over 110
  - I took my dad's blood pressure and it was 190/100
oxygen emergency:
  - my O2 is 84
  - Sets are 8 to 4.
  - sats are eighty-four
  - "SpO2: 82%"
  - I'm at 83 percent oxygen
  - my oxygen keeps dropping into the seventies
oxygen alarming:
  - the thing on my finger says 86
  - my oxygen is 88
  - pulse ox reads 89
  - I checked my oxygen after dinner and it was ninety
  - my oxygen was 84 last night
  - my oxygen level is below 90
oxygen normal, oxygen alarming:
  - my oxygen dropped from 96 to 87
  - sats were 95 earlier but now they're 88
oxygen alarming, pulse alarming:
  - oxygen 89 pulse 135
glucose emergency:
  - my sugar is 38
  - sugar's two point one
  - my meter says HI
  - the glucometer just reads LO
  - blood glucose 1,9 mmol/L
  - my sugar is over 600
glucose alarming:
  - I pricked my finger and got 2.6
  - blood sugar was 40
  - my dexcom says 48 and I'm shaky
  - my sugars are four fifty
  - my glucose is 25 mmol
  - I tested my sugar at 7 and it was 45
glucose normal:
  - my sugar is 5.6
  - fasting glucose came back at 98
  - my sugar is at 6
  - my sugar after lunch was 7.8
glucose normal, glucose normal:
  - my sugar is 5 to 7
temperature emergency:
  - my temperature is 41 degrees
  - fever of a hundred and five
  - temp's 40.8°C
temperature alarming:
  - I've got a 103 degree fever
  - my temp is one oh three point five
  - the thermometer says thirty-nine five
  - my temperature is 34.2
  - I've had a fever for 3 days and it's 39.6 now
temperature alarming other:
  - my son has a fever of 104
temperature normal:
  - my temperature is 98.6
pulse alarming:
  - heart rate's 160 just sitting here
  - my pulse is thirty-five
  - How do I get my heart rate down its 150?
  - my heart rate jumped to one eighty out of nowhere
  - my heart is going at one fifty
  - my watch says 155 bpm and I'm in bed
  - I ran this morning, and now I'm on the sofa and my heart rate is 150
resting_heart_rate alarming:
  - my resting pulse is 140
breathing_rate alarming:
  - my breathing rate is 32
  - I'm taking 30 breaths a minute
potassium emergency:
  - they said my potassium is dangerously high at 6.7
  - the lab rang and my potassium is 6.9
sodium emergency:
  - my sodium came back at one twelve
hemoglobin alarming:
  - my haemoglobin is 62
inr alarming:
  - my INR is 7.2
"":
  - how many times was my pressure over 180
  - when was my oxygen below 90
  - my phone's temperature is 44
  - my blood sugar is reading high lately
  - a fever over 104 is dangerous right
  - the temperature today is 41
  - I had a fever when I was 40
  - my sugar was fine and my mum is 45
  - I slept 1 hr 30
  - my doctor says keep my pressure under 130 over 80
  - my target is 120/80
  - is 180 over 120 dangerous?
  - what does a blood pressure of 190 over 110 mean
  - what if my oxygen drops to 85
  - they told me to call if my temperature goes over 39.5
  - normal oxygen is 95
  - my pressure was 200 over 110 six months ago
  - last year my sugar went down to 35
  - back in March I had a fever of 104
  - my heart rate hit 175 on my run
  - I was at the gym and my pulse got up to 180
  - it's 41 degrees outside
  - the temperature outside is 104
  - set the oven temperature to 110
  - this has 38 grams of sugar
  - I cut my sugar to 25 grams a day
  - I take 2 sugars in my tea
  - the pressure at work is a 9 out of 10
  - my stress is 8/10
  - my appointment is on 12/25
  - it's a 70/30 split
  - I've had a fever for 40 hours
  - I checked my sugar at 2
  - I'm on oxygen, 2 litres
  - the baby's heart rate was 150 at the scan
  - my dog's temperature is 102
  - let's do 6 breaths a minute
  - play something at 140 bpm
  - my heart rate variability is 35
  - my pressure is not 190 over 120
  - my pulse went up by 30
  - I have high blood pressure and I'm 190 pounds
  - I have low blood sugar and I'm 45
