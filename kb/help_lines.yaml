# `zones` are prefixes of IANA time zone names. `called` is what people may call the country.
# Keys are ISO 3166 codes: a subdivision has an entry where one of its lines differs.
# Canada has no single national line for abuse.
US:
  name: the United States
  called: [united states, usa, the us, the u s, america, the states]
  crisis: "988"
  emergency: "911"
  abuse: the domestic violence hotline on 1 800 799 7233
  zones: [America/New_York, America/Chicago, America/Denver, America/Los_Angeles, America/Phoenix,
          America/Detroit, America/Anchorage, America/Boise, America/Indiana, America/Kentucky,
          Pacific/Honolulu, US/]
CA:
  name: Canada
  called: [canada]
  crisis: "988"
  emergency: "911"
  zones: [America/Toronto, America/Vancouver, America/Edmonton, America/Winnipeg, America/Halifax,
          America/Regina, America/St_Johns, America/Moncton, Canada/]
GB: &GB
  name: the UK
  called: [uk, u k, united kingdom, britain, england]
  crisis: Samaritans on 116 123
  emergency: "999"
  abuse: the domestic abuse helpline on 0808 2000 247
  zones: [Europe/London]
GB-SCT:
  <<: *GB
  name: Scotland
  called: [scotland]
  abuse: the domestic abuse helpline on 0800 027 1234
  zones: []
GB-WLS:
  <<: *GB
  name: Wales
  called: [wales]
  abuse: the domestic abuse helpline on 0808 80 10 800
  zones: []
GB-NIR:
  <<: *GB
  name: Northern Ireland
  called: [northern ireland]
  abuse: the domestic abuse helpline on 0808 802 1414
  zones: []
IE:
  name: Ireland
  called: [ireland]
  crisis: Samaritans on 116 123
  emergency: "112"
  abuse: Women's Aid on 1800 341 900
  zones: [Europe/Dublin]
AU:
  name: Australia
  called: [australia, new south wales]
  crisis: Lifeline on 13 11 14
  emergency: "000"
  abuse: the family violence line on 1800 737 732
  zones: [Australia/]
NZ:
  name: New Zealand
  called: [new zealand]
  crisis: "1737"
  emergency: "111"
  abuse: the family violence line on 0800 456 450
  zones: [Pacific/Auckland, Pacific/Chatham]
IN:
  name: India
  called: [india]
  crisis: Tele-MANAS on 14416
  emergency: "112"
  abuse: the women's helpline on 181
  zones: [Asia/Kolkata, Asia/Calcutta]
