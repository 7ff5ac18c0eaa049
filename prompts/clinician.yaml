# The one-page summary for a clinician.
title: Health summary, {date}
headings:
  alarms: Readings that need attention
  symptoms: Symptoms I noted
  profile: Conditions and medicines I listed
  figures: From my own devices and readings
  labs: Latest lab results
  plans: What I am working on
  questions: Questions to ask
wearable: from a wearable
questions:
  symptom: What might be behind my {name}, and does it need any tests?
  labs: What do my results for {names} mean for me, and should they be repeated?
  pressure: What blood pressure should I aim for, and how often should I measure it?
  medicines: Could any of my medicines play a part?
  come_back: Which changes should bring me back sooner?
  general: Are there any checks that I am due?
footer: >-
  Put together by Evenbreath, a wellness tool, from self-reports and consumer devices. It is not a
  diagnosis.
