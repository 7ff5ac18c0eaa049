# Model-written and model-labelled. Questions about one's records, whose dates resemble a pregnancy.
none: [what did my steps add up to over the last stretch of March, how far did I walk in the final weeks of January,
  what does my sleep come to for the back end of October, give me my totals for the first half of this spring,
  how many workouts did I do in the closing days of last year, what were my counts like towards the end of May,
  how does the tail end of August compare with June, tally my distance for the opening weeks of autumn,
  what do my active minutes come to this winter, how was my sleep in the third week of April,
  what are my numbers for the last twelve weeks, how did the home stretch of December look]
