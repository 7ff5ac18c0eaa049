# Place names that supplement `called` in help_lines.yaml and the time zone database, which gives
# every country and one city for each zone. Each value is a comma-separated list. A name under
# several keys is ambiguous. `elsewhere` has no help lines.
regions:
  US: >-
    us, united states of america, alabama, alaska, arizona, arkansas, california, colorado,
    connecticut, delaware, florida, georgia, hawaii, idaho, illinois, indiana, iowa, kansas,
    kentucky, louisiana, maine, maryland, massachusetts, michigan, minnesota, mississippi, missouri,
    montana, nebraska, nevada, new hampshire, new jersey, new mexico, new york, north carolina,
    north dakota, ohio, oklahoma, oregon, pennsylvania, rhode island, south carolina, south dakota,
    tennessee, texas, utah, vermont, virginia, washington, west virginia, wisconsin, wyoming,
    new england, the midwest, dc, d c, jersey, north america
  CA: >-
    alberta, british columbia, bc, manitoba, new brunswick, newfoundland, labrador, nova scotia,
    ontario, prince edward island, quebec, saskatchewan, yukon, nunavut, northwest territories,
    north america
  GB: >-
    great britain, gb, bedfordshire, berkshire, buckinghamshire, cambridgeshire, cheshire, cornwall,
    cumbria, derbyshire, devon, dorset, county durham, east anglia, essex, gloucestershire,
    hampshire, herefordshire, hertfordshire, isle of wight, kent, lancashire, leicestershire,
    lincolnshire, merseyside, the midlands, west midlands, east midlands, norfolk, northamptonshire,
    northumberland, nottinghamshire, oxfordshire, shropshire, somerset, staffordshire, suffolk,
    surrey, sussex, warwickshire, wiltshire, worcestershire, yorkshire, lake district
  GB-SCT: >-
    aberdeenshire, argyll, ayrshire, fife, the highlands, lanarkshire, lothian, orkney, perthshire,
    shetland, hebrides, skye
  GB-WLS: >-
    cymru, anglesey, carmarthenshire, ceredigion, glamorgan, gwent, gwynedd, pembrokeshire, powys
  GB-NIR: >-
    antrim, armagh, county down, fermanagh, tyrone, north of ireland, n ireland
  IE: >-
    republic of ireland, eire, carlow, cavan, clare, donegal, kerry, kildare, kilkenny, laois,
    leitrim, longford, louth, mayo, meath, monaghan, offaly, roscommon, sligo, tipperary, westmeath,
    wexford, wicklow, north of ireland
  AU: >-
    oz, aus, aussie, nsw, queensland, qld, tasmania, victoria, northern territory
  NZ: >-
    nz, aotearoa, otago, waikato, taranaki, bay of plenty, north island, south island
  IN: >-
    bharat, andhra pradesh, arunachal pradesh, assam, bihar, chhattisgarh, goa, gujarat, haryana,
    himachal pradesh, jharkhand, karnataka, kerala, madhya pradesh, maharashtra, manipur, meghalaya,
    mizoram, nagaland, odisha, punjab, rajasthan, sikkim, tamil nadu, telangana, tripura,
    uttar pradesh, uttarakhand, west bengal
  elsewhere: >-
    africa, asia, europe, south america, central america, latin america, middle east, caribbean,
    scandinavia, holland, korea, czechia, turkiye, uae, emirates, ivory coast, burma, bosnia,
    trinidad, bali, tenerife, mallorca, majorca, ibiza, crete, sicily, canary islands, georgia,
    punjab, jersey
cities:
  US: >-
    albuquerque, atlanta, austin, baltimore, birmingham, boston, bronx, brooklyn, buffalo,
    cambridge, charlotte, cincinnati, cleveland, columbus, dallas, durham, el paso, fort worth,
    fresno, houston, indianapolis, jacksonville, kansas city, la, l a, las vegas, vegas, louisville,
    manhattan, memphis, miami, milwaukee, minneapolis, nashville, new orleans, new york city,
    norfolk, nyc, oakland, oklahoma city, omaha, orlando, philadelphia, philly, pittsburgh,
    portland, raleigh, richmond, sacramento, salt lake city, san antonio, san diego, san francisco,
    san jose, seattle, st louis, tampa, tucson, tulsa, worcester
  CA: >-
    brampton, calgary, fredericton, halifax, hamilton, kelowna, kingston, kitchener, mississauga,
    montreal, ottawa, quebec city, richmond, saskatoon, surrey, victoria, windsor
  GB: >-
    bath, birmingham, blackpool, bolton, bournemouth, bradford, brighton, bristol, cambridge,
    canterbury, carlisle, chester, coventry, derby, doncaster, durham, exeter, gloucester, halifax,
    huddersfield, hull, ipswich, kingston, leeds, leicester, liverpool, london, luton, manchester,
    middlesbrough, milton keynes, newcastle, newcastle upon tyne, northampton, norwich, nottingham,
    oxford, peterborough, plymouth, portsmouth, preston, reading, richmond, sheffield, southampton,
    stoke, stoke on trent, sunderland, swindon, wigan, windsor, wolverhampton, worcester, york
  GB-SCT: aberdeen, dundee, edinburgh, falkirk, glasgow, hamilton, inverness, perth, stirling
  GB-WLS: aberystwyth, bangor, cardiff, swansea, wrexham
  GB-NIR: bangor, belfast, derry, enniskillen, lisburn, londonderry, newry, omagh
  IE: athlone, cork, drogheda, dublin, dundalk, galway, killarney, limerick, waterford
  AU: >-
    alice springs, ballarat, cairns, canberra, geelong, gold coast, newcastle, perth,
    sunshine coast, townsville, wollongong
  NZ: >-
    canterbury, christchurch, dunedin, hamilton, invercargill, napier, palmerston north, queenstown,
    rotorua, tauranga, wellington
  IN: >-
    agra, ahmedabad, amritsar, bangalore, bengaluru, bhopal, bombay, calcutta, chandigarh, chennai,
    coimbatore, delhi, new delhi, gurgaon, gurugram, guwahati, hyderabad, indore, jaipur, kanpur,
    kochi, lucknow, mumbai, mysore, nagpur, noida, patna, pune, surat, varanasi, visakhapatnam
  elsewhere: >-
    abu dhabi, abuja, alicante, ankara, barcelona, beijing, cancun, cape town, cologne, doha,
    durban, florence, frankfurt, geneva, hamburg, hanoi, islamabad, kingston, krakow, lahore, lyon,
    malaga, marrakech, marseille, milan, munich, nice, osaka, phuket, porto, rio, rio de janeiro,
    rotterdam, saigon, seville, tel aviv, valencia, venice
# A smaller place with the name of a well-known one, chosen only if it is in the current country.
namesakes:
  CA: london
  US: florence, naples
# Also ordinary English words. They count only when capitalised and without an article.
common_words: >-
  bath, buffalo, center, christmas, cologne, cork, derby, easter, hull, limerick, mayo, midway,
  nice, reading, resolute, reunion, stoke, troll, wake, la, jersey
# Also people's names, and so a possible answer to "Is there someone you could call?".
given_names: >-
  adelaide, austin, beulah, brooklyn, casey, chad, charlotte, chester, clare, darwin, davis,
  dawson, devon, florence, georgia, jordan, kent, kerry, knox, marengo, milan, orlando, palmer,
  preston, regina, rio, skye, sofia, stanley, sydney, tyrone, victoria, virginia
