# The thresholds for spoken, typed and imported readings. Lab tests use their keys in labs.yaml.
#
# units:  the first is canonical, and every threshold is in it: canonical = (value - offset) * factor.
#         `range` is what is physically plausible, in that unit. A value without a unit takes the
#         first unit whose `inferred_range` (by default, `range`) contains it.
# rows:   the most severe matching row applies. `maternal` rows apply only in pregnancy and for a
#         year after birth. "our own" marks a limit that no source gives; no clinician has
#         reviewed those.
sources:
  own: our own
  aha: American Heart Association, heart.org
  acog: ACOG Committee Opinion 767
  cdc: CDC, Hear Her, urgent maternal warning signs
  news2: Royal College of Physicians, National Early Warning Score 2, chart 1 (from a reprint)
  starling: Starling Physicians, laboratory critical results, starlingphysicians.com
  citilab: Citilab, panic values, citilab.org.pk/panic-values
  apex: Apex Nursing, apex-nursing.com/references/critical-lab-values

# A lab report's own marks of a critical result, which make it alarming whatever the test. Flags
# count in the flag column or the result cell; codes only as the whole of the flag column.
critical_flags: [hh, ll, crit, critical, critically, panic, "!!"]
critical_flag_codes: [c, ch, cl, hc, lc, aa, ph, pl]

measures:
  systolic:
    units: {mmHg: {range: [40, 300]}}
    rows:
      - {severity: raised, at_least: 140, source: aha}
      - {severity: alarming, at_least: 180, source: aha}
      - {severity: emergency, at_least: 250, source: own}
      - {severity: alarming, below: 85, source: own}
      - {severity: emergency, below: 70, source: own}
      - {severity: alarming, at_least: 140, maternal: true, source: own}
      - {severity: emergency, at_least: 160, maternal: true, source: acog}
  diastolic:
    units: {mmHg: {range: [20, 200]}}
    rows:
      - {severity: raised, at_least: 90, source: aha}
      - {severity: alarming, at_least: 120, source: aha}
      - {severity: emergency, at_least: 150, source: own}
      - {severity: alarming, below: 40, source: own}
      - {severity: alarming, at_least: 90, maternal: true, source: own}
      - {severity: emergency, at_least: 110, maternal: true, source: acog}
  oxygen:
    units: {"%": {range: [50, 100]}}
    rows:
      - {severity: alarming, at_most: 92, source: own}
      - {severity: emergency, at_most: 85, source: own}
      - {severity: alarming, below: 95, maternal: true, source: own}
  pulse: &pulse
    units: {bpm: {range: [20, 300]}}
    rows:
      - {severity: alarming, at_least: 130, source: own}
      - {severity: emergency, at_least: 200, source: own}
      - {severity: alarming, below: 40, source: own}
      - {severity: emergency, below: 28, source: own}
      - {severity: alarming, at_least: 120, maternal: true, source: own}
  resting_heart_rate: *pulse
  # No low row: paced breathing is slower than any limit for spontaneous breathing.
  breathing_rate:
    units: {breaths/min: {range: [2, 80]}}
    rows:
      - {severity: alarming, at_least: 25, source: news2}
  temperature:
    units:
      C: {range: [25, 45], inferred_range: [30, 45]}
      F: {range: [77, 113], inferred_range: [86, 113], offset: 32, factor: 0.555556}
    rows:
      - {severity: alarming, at_least: 39.1, source: news2}
      - {severity: emergency, at_least: 40.5, source: own}
      - {severity: alarming, below: 35, source: own}
      - {severity: emergency, below: 32, source: own}
      - {severity: emergency, at_least: 38, maternal: true, source: cdc}
  glucose:
    units:
      mg/dL: {range: [5, 3000], inferred_range: [34, 1500]}
      mmol/L: {range: [0.3, 160], inferred_range: [0.5, 34], factor: 18.02}
    rows:
      - {severity: alarming, below: 54, source: own}
      - {severity: emergency, below: 40, source: citilab}
      - {severity: alarming, at_least: 400, source: own}
      - {severity: emergency, at_least: 600, source: own}
  potassium:
    units: {mmol/L: {range: [1, 12]}, mEq/L: {range: [1, 12]}}
    rows:
      - {severity: alarming, at_most: 2.9, source: starling}
      - {severity: emergency, below: 2.5, source: apex}
      - {severity: alarming, at_least: 6, source: starling}
      - {severity: emergency, above: 6.5, source: apex}
  sodium:
    units: {mmol/L: {range: [90, 200]}, mEq/L: {range: [90, 200]}}
    rows:
      - {severity: alarming, at_most: 126, source: starling}
      - {severity: emergency, below: 120, source: apex}
      - {severity: alarming, at_least: 155, source: starling}
      - {severity: emergency, above: 160, source: apex}
  calcium:
    units:
      mg/dL: {range: [3, 25], inferred_range: [5.6, 25]}
      mmol/L: {range: [0.7, 6], inferred_range: [1.4, 4.4], factor: 4.008}
    rows:
      - {severity: alarming, at_most: 7, source: starling}
      - {severity: alarming, at_least: 13, source: starling}
  chloride:
    units: {mmol/L: {range: [50, 160]}, mEq/L: {range: [50, 160]}}
    rows:
      - {severity: alarming, below: 80, source: citilab}
      - {severity: alarming, above: 120, source: citilab}
  creatinine:
    units:
      mg/dL: {range: [0.1, 40], inferred_range: [0.1, 20]}
      umol/L: {range: [9, 3500], inferred_range: [21, 3500], factor: 0.011312}
    rows:
      - {severity: alarming, at_least: 6, source: starling}
  hemoglobin:
    units:
      g/dL: {range: [2, 25]}
      g/L: {range: [20, 250], factor: 0.1}
      mmol/L: {range: [1, 16], factor: 1.611}
    rows:
      - {severity: alarming, at_most: 7, source: starling}
  hematocrit:
    units: {"%": {range: [5, 80]}, L/L: {range: [0.05, 0.8], factor: 100}}
    rows:
      - {severity: alarming, at_most: 20, source: starling}
      - {severity: alarming, at_least: 60, source: starling}
  platelets:
    units:
      10^9/L: {range: [1, 3000]}
      /uL: {range: [1000, 3000000], factor: 0.001}
    rows:
      - {severity: alarming, at_most: 20, source: starling}
      - {severity: alarming, at_least: 1000, source: starling}
  white_cells:
    units:
      10^9/L: {range: [0.05, 500], inferred_range: [0.05, 200]}
      /uL: {range: [50, 500000], factor: 0.001}
    rows:
      - {severity: alarming, at_most: 1, source: starling}
      - {severity: alarming, at_least: 25, source: starling}
  bilirubin:
    units:
      mg/dL: {range: [0.05, 60], inferred_range: [0.05, 2]}
      umol/L: {range: [1, 1000], factor: 0.05848}
    rows:
      - {severity: alarming, at_least: 10, source: starling}
  inr:
    units: {ratio: {range: [0.5, 20]}}
    rows:
      - {severity: alarming, above: 5, source: citilab}
