# Medicines that are often taken for a condition that rules out long holds, by generic or brand
# name. Many have other uses, so one is a reason to ask again and never evidence of the condition.
# Names that end in a class stem, such as -olol or -sartan, need no entry.
seizures: [keppra, levetiracetam, lamotrigine, lamictal, valproate, valproic acid, epilim, depakote,
  carbamazepine, tegretol, oxcarbazepine, trileptal, phenytoin, dilantin, topiramate, topamax,
  lacosamide, vimpat, zonisamide, clobazam, brivaracetam, briviact, phenobarbital, ethosuximide]
airways: [salbutamol, albuterol, ventolin, proair, asthalin, bricanyl, terbutaline, symbicort,
  seretide, advair, fostair, clenil, qvar, flovent, flixotide, pulmicort, breo, relvar, trelegy,
  spiriva, tiotropium, ipratropium, atrovent, montelukast, singulair, theophylline]
heart: [warfarin, coumadin, apixaban, eliquis, rivaroxaban, xarelto, edoxaban, dabigatran, pradaxa,
  clopidogrel, plavix, ticagrelor, brilinta, digoxin, amiodarone, flecainide, sotalol, entresto,
  nitroglycerin, gtn, isosorbide, ivabradine, ranolazine, carvedilol, coreg, toprol, diltiazem,
  verapamil, furosemide, lasix, bumetanide, spironolactone, blood thinners, beta blockers]
blood_pressure: [norvasc, cozaar, diovan, zestril, coversyl, labetalol, methyldopa, indapamide,
  chlorthalidone, doxazosin, clonidine, hydralazine, ace inhibitors, water tablets, water pills]
fainting: [midodrine, fludrocortisone]
