# How each vendor's files map to what is kept. A new vendor is a new entry here.
#
# Names are patterns, matched without case, spaces or punctuation, and with % as "percent". " | "
# parts names in order of preference. A heading may add a unit, which then overrides `units`. The
# keys of nested JSON are joined.
#
#   source           whose data it is; without one, a plain table
#   holds            days (and nights and pressure readings), workouts, labs, or a profile
#   needs, has       the headings that it is known by, and the fields that it must have
#   unless           headings that rule it out
#   file             how the file's name begins, where the content cannot tell
#   columns          field: names. A row with no `day` is a sleep, and belongs to the day it ends
#   utc              fields whose times are in UTC, though they do not say so
#   never_utc        its times are local, though they end in Z
#   day_first        the order of its dates, where that is fixed
#   lists_no_zeros   a worn day that it leaves out counts as zero
#   leaves_out       rows whose `kind` is one of these
#   short_distances  activities that are in metres or yards
#   until            the title that ends it, in a file of several tables

export_folders: takeout|global export data|google health|di connect|app data|apple health export

layouts:
  # Plain tables
  - holds: labs
    has: [test, "result|lab on:.*"]
    columns:
      person: &person (pseudo|user|participant|patient|person|subject) id \d?|user|patient( name)?
      day: >-
        (date )?collect(ed|ion)( date| on| at)?( time)?|(sample|specimen|draw) date|date drawn
        | (test |lab )?date( of test)?( time)?|day | (result|report)(ed)? date|date of result|reported
      test: >-
        (lab )?test( name)?|analyte( name)?|(bio)?marker( name)?|component( name)?
        | parameter|observation|investigation|analysis|lab( name)? | name
      result: (test |lab |your )?(result|value)s?( value)? | level|measurement
      unit: (result )?units?( of measure(ment)?)?|uom
      range: ((ref|reference|normal|standard|lab) )?(range|interval)s?|ref(erence)?( values?)?|normal( values?)?
      flag: (result |abnormal )?flags?|abnormal
      low: ((ref|reference|normal|range) )*(low(er)?|min(imum)?)( limit| bound| range)?
      high: ((ref|reference|normal|range) )*(high|upper|max(imum)?)( limit| bound| range)?

  - has: [day, "(?!day|time|person|device|bmi).*"]
    columns: &days
      person: *person
      day: >-
        (calendar |summary |activity |measurement |reading |record |log |sleep |test |collection )?date
        | date( and)? time|night( of)?|measured( at| on)? | time stamp|recorded( at)? | (sleep )?day
      time: (measurement )?time( of day)?
      device: (data )?source( name)?|device( name)?
      steps: (total |daily )?steps?( count| taken| total)?|number of steps
      distance: (total |walking |daily )?distance( walked)?|(?=km|miles)
      floors: (floors|flights)( climbed)?
      active_calories: (active|activity) (calories|energy)( burned)?|active(?=kcal)
      calories: (total )?(calories|energy) (burned|burnt|out|expenditure)|total calories | calories
      zone_minutes: (active )?zone(?=min)|azm
      fat_burn_minutes: fat burn( active)?( zone)?
      cardio_minutes: cardio( active)?( zone)?
      peak_minutes: peak( active)? zone|peak(?=min)
      active_minutes: (active|exercise|intensity)( time|(?=min|hours))|(?<=minutes)active
      moderate_minutes: (fairly|moderately) active
      vigorous_minutes: very active
      sedentary_minutes: sedentary( time)?
      deep_sleep_percent: deep( sleep)?(?=percent|pct)
      rem_sleep_percent: rem( sleep)?(?=percent|pct)
      light_sleep_percent: light( sleep)?(?=percent|pct)
      awake_percent: awake(?=percent|pct)
      sleep_score: sleep score
      sleep_efficiency: (sleep )?efficiency
      sleep: (total )?(sleep|asleep|slept)( duration| time| total| length)?|(total )?time asleep
      deep_sleep: deep( sleep)?( duration| time)?|sleep deep
      rem_sleep: rem( sleep)?( duration| time)?|sleep rem
      light_sleep: (light|core) sleep( duration| time)?|sleep light | light
      awake: (time )?awake( duration| time)?
      in_bed: (total )?(time )?in bed( duration)?|(?<=in)bed
      bedtime: bed time( start)?|sleep (start|onset)( time)?|went to bed|to bed|fell asleep
      wake_time: (wake|waking|woke)( up)?( time)?|bed time end|sleep end( time)?|got up
      resting_heart_rate: (avg |average )?rest(ing)? (heart rate|hr|pulse)|rhr|resting(?=bpm)
      hrv: (avg |average |overnight |nightly )?(hrv|heart rate variability)( hrv| rmssd| sdnn)? | rmssd
      breathing_rate: (breathing|respiratory|respiration|resp) rate|respiration
      oxygen: (avg |average )?(spo2|blood oxygen|oxygen( saturation)?|pulse ox)( avg)?
      vo2_max: vo2 max
      stress_score: stress management( score)?
      readiness: (readiness|recovery) score|readiness
      weight: (body )?weight|body mass
      bmi: bmi
      body_fat: body fat|fat(?=percent)
      systolic: (bp |blood pressure )?sys(tolic)?( bp|( blood)? pressure)?|sbp
      diastolic: (bp |blood pressure )?dia(stolic)?( bp|( blood)? pressure)?|dbp
      pressure: (blood pressure|bp|pressure|sys dia|systolic diastolic)( mmhg)?
      pulse: pulse( rate)?|pul | heart rate|hr|bpm

  # A table about sleep, where "start" and "duration" need no more words.
  - needs: [".*(sleep|bed|wake).*|rem.{0,8}"]
    has: [bedtime, wake_time]
    columns:
      <<: *days
      sleep: >-
        (total )?(sleep|asleep|slept)( duration| time| total| length)?|(total )?time asleep
        | duration|(?=hours)
      kind: (sleep )?(stage|state|phase)
      bedtime: >-
        bed time( start)?|sleep (start|onset)( time)?|went to bed|to bed|fell asleep | start( time)?|from
      wake_time: >-
        (wake|waking|woke)( up)?( time)?|bed time end|sleep end( time)?|got up | end( time)?|to

  - holds: workouts
    has: [day|start, activity, duration|end|distance]
    unless: &daily .*(sleep|resting|hrv).*
    columns: &workouts
      person: *person
      day: (workout |activity )?date | date time|time stamp | day
      start: (workout )?start(ed)?( at| time| date| date time)?( local)?
      end: (workout )?end(ed)?( at| time| date| date time)?( local)?
      activity: >-
        (activity|workout|exercise|sport) type|sport | (activity|workout|exercise)( name)? | type
      heart_rate: (avg|average|mean) (heart rate|hr|pulse)|(heart rate|hr) (avg|average) | heart rate|hr
      zone_minutes: (active )?zone(?=min)
      duration: >-
        (workout |total )?duration|(?=min|hours) | (moving|total|elapsed) time|time(?=min|sec|hours)
      distance: (total )?(distance|dist)|(?=km|miles)
      speed: (avg |average )?speed
      elevation: elev(ation)?( gain(ed)?)?|(total )?ascent
      calories: (active |total )?(calories|energy)( burned| burnt)?|(?=kcal)
      steps: steps

  # Only beside a duration is "time" sure to be the time of day.
  - holds: workouts
    has: [day, duration, time, activity]
    unless: *daily
    columns: {<<: *workouts, time: time( of day)?}

  # A log of one sport, which it does not name.
  - holds: workouts
    has: [day|start, duration, distance]
    unless: .*(sleep|resting|hrv|steps).*
    columns: *workouts

  # Fitbit's fields, as research data sets give them.
  - holds: workouts
    needs: [activity name, pseudo id \d?|active zone minutes]
    has: [day|start]
    columns: *workouts
    units: {distance: m, elevation: m, speed: m/min, duration: min}

  # Cuffs
  - source: Omron
    needs: [sys(tolic)? (mmhg|kpa), irregular heartbeat.*|tru read|body movement|cuff wrap guide]
    has: [day]
    columns: *days

  - source: Withings
    needs: [date, heart rate, systolic, diastolic, comments]
    columns: *days

  - source: Withings
    needs: [date, weight.+, fat mass.*]
    columns: {day: date, weight: weight}

  - source: Withings
    needs: [from, to, light s, deep s]
    columns: {bedtime: from, wake_time: to, light_sleep: light, deep_sleep: deep, rem_sleep: rem, awake: awake}

  - source: Withings
    holds: workouts
    needs: [from, to, activity type, data]
    columns: {start: from, end: to, activity: activity type}

  - {source: Withings, file: aggregates steps, needs: [date, value], columns: {day: date, steps: value}}

  # Fitbit's CSV, which holds several tables
  - source: Fitbit
    needs: [date, weight, bmi, fat]
    until: &food foods|food log.*
    columns: {day: date, weight: weight, bmi: bmi, body_fat: fat}

  - source: Fitbit
    needs: [date, minutes sedentary, activity calories]
    until: *food
    columns: *days
    units: {sedentary_minutes: min}

  - source: Fitbit
    needs: [start time, end time, minutes asleep, number of awakenings]
    until: *food
    columns: {<<: *days, bedtime: start time, wake_time: end time}
    units: {in_bed: min}

  # Fitbit's Takeout
  - source: Fitbit
    holds: profile
    needs: [time zone, member since|stride length walking|weight unit]
    columns: {zone: time zone}

  - source: Fitbit
    needs: [date of sleep, start time, end time]
    columns:
      bedtime: start time
      wake_time: end time
      sleep: asleep
      awake: awake
      in_bed: time in bed
      sleep_efficiency: efficiency
      deep_sleep: levels summary deep(?=minutes)
      rem_sleep: levels summary rem(?=minutes)
      light_sleep: levels summary light(?=minutes)
    units: {in_bed: min}

  - source: Fitbit
    needs: [sleep log entry id, time stamp, overall score]
    never_utc: true
    columns: {day: time stamp, sleep_score: overall score}

  - &series
    source: Fitbit
    file: steps
    needs: [date time, value]
    day_first: false
    utc: [day]
    columns: {day: date time, steps: value}

  - {<<: *series, file: distance, columns: {day: date time, distance: value}, units: {distance: cm}}

  - <<: *series
    file: sedentary minutes
    utc: []
    columns: {day: date time, sedentary_minutes: value}
    units: {sedentary_minutes: min}

  - {<<: *series, file: moderately active, utc: [], columns: {day: date time, moderate_minutes: value}}

  - {<<: *series, file: very active, utc: [], columns: {day: date time, vigorous_minutes: value}}

  - source: Fitbit
    needs: [date time, value value, value error|value date]
    day_first: false
    columns: {day: date time, resting_heart_rate: value value}

  - source: Fitbit
    needs: [date time, value demographic vo2 max]
    day_first: false
    columns: {day: date time, vo2_max: value filtered demographic vo2 max | value demographic vo2 max}

  - source: Fitbit
    needs: [log id, weight, date, time]
    day_first: false
    columns: {day: date, time: time, weight: weight, bmi: bmi, body_fat: fat}

  - source: Fitbit
    holds: workouts
    needs: [log id, activity name, start time]
    day_first: false
    utc: [start]
    columns:
      start: start time
      activity: activity name
      duration: active duration | duration
      distance: distance
      distance_unit: distance unit
      elevation: elevation gain
      calories: calories
      heart_rate: average heart rate
      steps: steps
      zone_minutes: active zone minutes total(?=minutes)
    units: {duration: ms, elevation: m}

  - source: Fitbit
    needs: [date time, heart zone id, total minutes]
    lists_no_zeros: true
    columns: {day: date time, zone_minutes: total(?=minutes)}

  - source: Fitbit
    needs: [time stamp, steps, data source]
    columns: {day: time stamp, steps: steps, device: data source}

  - {source: Fitbit, needs: [time stamp, rmssd, nremhr], columns: {day: time stamp, hrv: rmssd}}

  - source: Fitbit
    needs: [time stamp, daily respiratory rate]
    columns: {day: time stamp, breathing_rate: daily respiratory rate}

  - source: Fitbit
    needs: [time stamp, average value, lower bound, upper bound]
    columns: {day: time stamp, oxygen: average value}

  - source: Fitbit
    needs: [date, stress score, sleep points]
    columns: {day: date, stress_score: stress score}

  - source: Fitbit
    needs: [date, readiness score value]
    columns: {day: date, readiness: readiness score value}

  # Oura's trends, under their older and newer names
  - source: Oura
    needs:
      - date
      - >-
        total bedtime|total sleep score|activity burn|total burn|lowest resting heart rate|
        temperature deviation.*|restless sleep
    columns:
      day: date
      sleep_score: sleep score
      sleep: total sleep (time|duration)
      in_bed: total bedtime
      awake: awake time
      rem_sleep: rem sleep (time|duration)
      light_sleep: light sleep (time|duration)
      deep_sleep: deep sleep (time|duration)
      sleep_efficiency: sleep efficiency
      bedtime: bedtime start
      wake_time: bedtime end
      resting_heart_rate: average resting heart rate | lowest resting heart rate
      hrv: average hrv
      breathing_rate: respiratory rate
      active_calories: activity burn
      calories: total burn
      steps: steps
      readiness: readiness score
      sedentary_minutes: inactive time
      moderate_minutes: medium activity time
      vigorous_minutes: high activity time
    # Activity times were minutes and are now seconds, so their size has to tell.
    units: &seconds {sleep: s, in_bed: s, awake: s, rem_sleep: s, light_sleep: s, deep_sleep: s}

  # Oura's account export, as CSV or JSON
  - source: Oura
    needs: [bedtime start, bedtime end, total sleep duration|summary date, day|summary date]
    leaves_out: deleted|rest
    columns:
      kind: type
      bedtime: bedtime start
      wake_time: bedtime end
      sleep: total sleep duration | total
      in_bed: time in bed | duration
      awake: awake( time)?
      rem_sleep: rem( sleep duration)?
      light_sleep: light( sleep duration)?
      deep_sleep: deep( sleep duration)?
      sleep_efficiency: efficiency
      sleep_score: score
      resting_heart_rate: average heart rate|hr average | lowest heart rate|hr lowest
      hrv: average hrv|rmssd
      breathing_rate: average breath|breath average
    units: *seconds

  - source: Oura
    needs: [day, steps, contributors.*|average met minutes|equivalent walking distance]
    columns:
      day: day
      steps: steps
      active_calories: active calories
      calories: total calories
      sedentary_minutes: sedentary time
      moderate_minutes: medium activity time
      vigorous_minutes: high activity time
    units: {sedentary_minutes: s, moderate_minutes: s, vigorous_minutes: s}

  - {source: Oura, needs: [day, score, temperature deviation], columns: {day: day, readiness: score}}

  - {source: Oura, needs: [day, score, contributors deep sleep], columns: {day: day, sleep_score: score}}

  - {source: Oura, file: (oura )?daily sleep, needs: [day, score], columns: {day: day, sleep_score: score}}

  - source: Oura
    holds: workouts
    needs: [activity, start datetime, end datetime, intensity]
    columns: {start: start datetime, end: end datetime, activity: activity, calories: calories, distance: distance}
    units: {distance: m}

  # Whoop's cycles and sleeps, and its workouts
  - source: Whoop
    needs: [sleep onset|recovery score percent, cycle start time]
    columns:
      cycle: cycle start time
      bedtime: sleep onset
      wake_time: wake onset
      readiness: recovery score
      resting_heart_rate: resting heart rate
      hrv: heart rate variability
      oxygen: blood oxygen
      calories: energy burned
      sleep_score: sleep performance
      breathing_rate: respiratory rate
      sleep: asleep duration
      in_bed: in bed duration
      light_sleep: light sleep duration
      deep_sleep: deep sws duration
      rem_sleep: rem duration
      awake: awake duration
      sleep_efficiency: sleep efficiency

  - source: Whoop
    holds: workouts
    needs: [workout start time, activity name, cycle start time|activity strain]
    columns: {<<: *workouts, elevation: altitude gain}

  # Garmin Connect's tables
  - source: Garmin
    needs: [score, duration, bedtime, body battery.*|pulse ox|sleep need|sleep score \d+ .*]
    has: [day]
    columns:
      <<: *days
      day: date|sleep score \d+ (days?|weeks?|years?)
      sleep_score: score
      sleep: duration
      hrv: hrv status|overnight hrv

  - source: Garmin
    holds: workouts
    needs: [activity type, date, favou?rite|aerobic te|title, time]
    short_distances: .*(swim|track run).*
    columns: {<<: *workouts, duration: time, stride: avg stride length}
    units: {stride: m}

  - {source: Garmin, file: steps, needs: [actual, goal], has: [day], columns: {day: date|untitled, steps: actual}}

  # Garmin's account export
  - source: Garmin
    needs: [calendar date, sleep start time stamp gmt]
    utc: [bedtime, wake_time]
    columns:
      day: calendar date
      bedtime: sleep start time stamp gmt
      wake_time: sleep end time stamp gmt
      deep_sleep: deep sleep
      light_sleep: light sleep
      rem_sleep: rem sleep
      awake: awake sleep
      sleep_score: sleep scores overall score
      breathing_rate: average respiration

  - source: Garmin
    needs: [calendar date, total steps, user profile pk|(total|active) kilocalories|total distance meters]
    columns:
      day: calendar date
      steps: total steps
      distance: total distance
      calories: total(?=kilocalories)
      active_calories: active(?=kilocalories)
      resting_heart_rate: current day resting heart rate | resting heart rate
      moderate_minutes: moderate intensity
      vigorous_minutes: vigorous intensity

# A column of a plain table is a lab test if it has one of these names, or one of these units.
labs:
  tests: >-
    (total |fasting |serum |blood |free |non )*(cholesterol( total)?|[hl]dl( c| cholesterol)?|
    triglycerides?|glucose|(hb|ha?emoglobin)? a1c|ha?emoglobin|ha?ematocrit|ferritin|tsh|t[34]|
    creatinine|egfr|urea|bun|uric acid|alt|ast|alp|ggt|bilirubin|albumin|(hs )?crp|wbc|rbc|platelets|
    vitamin (d|b12)|b12|folate|insulin|cortisol|testosterone|psa|apo b|sodium|potassium|calcium|
    sugar|chloride|inr|body temp(erature)?)
  endings: percent|pct|units?|(ref|reference|normal)? range|ref(erence)?|.{1,4}d?l
  units: "[mnpuμ]?g (d|m)?l|[mnpuμ]mol (l|mol)|meq l|[muμ]?iu m?l"

# For a table with a row for each stage of a night.
stages:
  in bed: in_bed
  a?wake: awake
  (asleep )?(light|core)( sleep)?: light_sleep
  (asleep )?deep( sleep)?: deep_sleep
  (asleep )?rem( sleep)?: rem_sleep
  (a?sleep( unspecified)?)?: sleep

# Apple Health's types, without their HK…Identifier prefixes.
apple:
  source: Apple Health
  records:
    StepCount: steps
    DistanceWalkingRunning: distance
    FlightsClimbed: floors
    ActiveEnergyBurned: active_calories
    AppleExerciseTime: active_minutes
    RestingHeartRate: resting_heart_rate
    HeartRateVariabilitySDNN: hrv
    RespiratoryRate: breathing_rate
    OxygenSaturation: oxygen
    VO2Max: vo2_max
    BodyMass: weight
    BodyFatPercentage: body_fat
    BloodPressureSystolic: systolic
    BloodPressureDiastolic: diastolic
  sleep:
    InBed: in_bed
    Awake: awake
    Asleep: sleep
    AsleepUnspecified: sleep
    AsleepCore: light_sleep
    AsleepDeep: deep_sleep
    AsleepREM: rem_sleep
  # Exports before iOS 16 give a workout's totals as attributes, and later ones as statistics.
  workout_attributes: {duration: duration, totalDistance: distance, totalEnergyBurned: calories}
  workout_statistics: {Distance.*: distance, ActiveEnergyBurned: calories, HeartRate: heart_rate, StepCount: steps}
  workout_metadata: {HKElevationAscended: elevation}
