# Phrases that propose a constraint or a need; the tagger then weighs each in its context.
# Model-written. Commas part phrases. In a phrase, a|b is a choice, a_b is two words of one choice,
# a? is optional, $name is one of the lists below, and # is any number.
# Where two phrases overlap, the longer wins. An entry that holds a # must be quoted or folded.
lists:
  cant: cant, can not, couldnt, unable to, not able to, struggle to, dont, do not, can barely, can hardly
  amount: >
    #, # #, one, # one, a, an, half, half a|an, a half, a? couple of?, a? few, a? quarter of an,
    #|one and a half, a dozen
  unit: h, hr, hrs, hour, hours, horas, hora, m, min, mins, minute, minutes, minutos
  per: >
    a|per|each|every|/|by|in|in_a week|wk|day|night|evening|morning|weekday|month|weekend|fortnight,
    weekly, daily, nightly, pw, monthly, at|on the? weekends, every $day
  mouse: a|the|my? mouse|trackpad|touchpad
  hue: red, green, blue, yellow, brown, reds, greens
  flash: >
    flash, flashes, flashing, flashy, strobe, strobes, strobing, flicker, flickers, flickering,
    flickery, blinking, blinks
  basics: the? basics|fundamentals|basic_stuff|beginner_stuff

phrases:
  free: >
    free, for free, free of charge|cost, gratis, gratuito, gratuit, kostenlos, grátis, freebie,
    freebies, no|zero|without cost|money|budget|fee|fees|charge|charges|cash|paywall|paywalls,
    $cant|wont|not pay|paying|afford|spend|spending, without pay|paying|spending|payment,
    dont|do_not want to pay|spend, dont|doesnt|wont|shouldnt cost, costs|cost nothing,
    nothing|no|not paid, nothing that costs, broke, skint, £|$|€ 0, unpaid,
    dont|do_not|havent have|got any? money, cheaper, too expensive|pricey, budget is zero|0|nothing, not|no premium
  price: pay, paying, paid, price, cost, costs, money, budget
  beginner: >
    beginner, beginners, beginning level, novice, novices, newbie, newbies, newb, noob, noobs, rookie,
    intro, introduction, introductory, basic, basics, fundamentals, elementary, entry -? level,
    starter, starters, primer, eli #, for dummies, from scratch|zero|nothing, 101,
    from the very? start|beginning|ground_up|bottom, square one, first steps, just starting out?,
    starting out, getting started, new to, brand|totally|completely new,
    no|zero prior|previous? experience|background|knowledge, know nothing,
    dont know anything|a_thing, never done|tried|touched|used|studied|coded|programmed|learned|learnt,
    level is? very? low, low level, principiante, principiantes, débutant, debutant, básico
  intermediate: >
    intermediate, intermed, mid -? level, medium level|difficulty, middle level, improver, improvers,
    university|uni|college|degree|undergraduate -? level, intermedio, know|got|done|covered|past|beyond|have $basics, past|beyond the? beginner stage|level?, next level, some experience
  advanced: >
    advanced, advance level, adv, expert, experts, expert|pro|phd|graduate|grad|masters|postgrad|senior|research|high -? level,
    postgraduate, deep dive, avanzado, experienced
  video: >
    video, videos, watch, watching, documentary, documentaries, clips, screencast, screencasts,
    video lecture|lectures|lessons, lecture video|videos, webinar, webinars, recorded lectures
  text: >
    text, texts, book, books, textbook, textbooks, text book|books, ebook, ebooks, e - book|books,
    article, articles, read, reading, readings, written, pdf, pdfs, lecture notes, blog, blogs,
    text -? based
  audio: >
    audio, podcast, podcasts, pod cast|casts, pods, audiobook, audiobooks, audio book|books, listen,
    listening, radio, talking book|books
  interactive: >
    interactive, hands -? on, exercise, exercises, practice problems|questions|exercises, drills, labs,
    worksheets, simulations, learn|learning by doing, project -? based, problem sets, coding challenges
  hours: >
    $amount -? $unit, until|till|by # $unit, # -|to|or # $unit, # h #, an|one hour and a half, $amount $unit and? # min|mins|minutes|m
  pace: "#|one|an|a_few|half_an h|hr|hrs|hour|hours|min|mins|minutes $per, #|one a|per week"
  language: $language
  provider: >
    mit, mit ocw|opencourseware, ocw, opencourseware, coursera, edx, udemy, udacity, khan,
    khan academy, youtube, you tube, yt, futurelearn, future learn, harvard, stanford, yale, oxford,
    cambridge, berkeley, princeton, caltech, freecodecamp, free code camp, codecademy, datacamp,
    pluralsight, skillshare, linkedin learning, open university|uni, openlearn, openstax, librivox,
    nptel, bbc, bitesize, bbc bitesize, duolingo, ted, saylor, alison, microsoft learn, mdn, w # schools,
    open textbook library, the odin project
  schedule: >
    $day, $day_part, $term, # -? credit|credits|ects|units|cp, # credit hour|hours,
    before|after|by|until|till|past # am|pm|oclock?, before|after noon|midday|lunch, # am|pm|ams,
    $day from|at? # am|pm? to|-|till|until # am|pm?, $day at # am|pm?
  ref: >
    #, # - #, one, $ordinal, # st|nd|rd|th, number|no|option|item|step|numero $sound_alike|#|one

  screen_reader: >
    blind, blindness, deafblind, screen -? reader|readers|reading, screenreader, screenreaders, nvda,
    n v d a, jaws, voiceover, voice over, talkback, talk back, narrator, orca, chromevox,
    braille display|line|reader|notetaker, refreshable braille, text to speech, tts,
    cant|can_not see at_all|anything|the_screen|diagrams|pictures|images, lost my|all_my sight|vision|eyesight, have no sight|eyesight,
    i cant see $end,
    no useful|usable? sight|vision, sight loss, audio description|descriptions|described, sightless, born without sight,
    anything|something for blind people|users|learners, alt text, speech output, read out|aloud to me, ciego, ciega
  low_vision: >
    low|poor|bad|weak|limited|partial|impaired|failing|blurry|tunnel -? vision|eyesight|sight|eyes,
    partially|partly -? sighted|blind, visually|sight|vision -? impaired|challenged,
    visual|vision|sight impairment, large|larger|big|bigger|huge|enlarged -? print|text|font|fonts|type|letters,
    magnifier, magnification, magnify, magnified, screen magnifier|magnification, zoomtext, zoom text,
    high -? contrast, macular degeneration, glaucoma, cataract, cataracts, nystagmus, retinitis pigmentosa,
    retinopathy, $cant see very|that|too|so? well, $cant read|see small|tiny print|text|fonts|letters,
    eyesight|sight|vision|eyes is|are? very|really|pretty|quite? bad|poor|weak|going|failing|fading|terrible|awful|rubbish,
    eyesight|sight|vision|eyes isnt|arent|is_not|are_not|not very|so|that? good|great,
    eyesight|sight|eyes isnt|arent what it|they, nearly|almost blind, losing my sight|vision|eyesight,
    my sights|eyesights|visions nearly|almost? gone|going|failing|poor|bad, can barely|hardly see, very little vision|sight
  captions: >
    deaf, deafened, deafness, deafblind, hoh, hard -? of -? hearing, hearing -? impaired|impairment|loss|aid|aids|problems|problem|difficulties,
    cochlear implant|implants?, caption, captions, captioned, captioning, closed captions|captioning, cc,
    subtitle, subtitles, subtitled, subs, sub title|titles, $cant hear, lost|losing my|most_of_my hearing,
    hypoacusic, lipread, lip read|reading, lipreading, poor|bad hearing, hearing is very|really? bad|poor|going|awful|terrible|rubbish,
    hearing isnt|is_not very? good|great, hearing isnt what it was|used_to_be,
    my hearings nearly|almost? gone|going|failing|poor|bad,
    hearing has|is gone, ears are shot|bad|gone, $cant follow speech, $cant make out what people say,
    trouble|difficulty hearing, $cant make out speech|voices|words|dialogue, words|text on screen, anything|something for deaf people|users|learners,
    ears dont|do_not work, sordo, sorda, subtítulos, subtitulos, uncaptioned
  transcript: >
    transcript, transcripts, transcription, transcriptions, transcribed, written|text version|copy
  sign_language: >
    sign language, i sign $end, bsl, asl, auslan, nzsl, lsf, dgs, libras, signed, signer, signing,
    british|american|australian|indian|irish sign language, sign interpreter|interpretation|interpreted
  keyboard_only: >
    keyboard|kb|keys -? only, keyboard -? access|accessible|navigation|navigable|user|friendly|operable,
    only|just use? a|the|my? keyboard, with|by|from|using|via a|the|my? keyboard,
    no|without|without_using $mouse, $cant|never use|hold|grip|touch|control|operate|work|move $mouse,
    mouse|trackpad|trackpads|touchpad hurts|is_impossible|are_impossible, mouse free,
    my hands dont|do_not work, rsi, repetitive strain, carpal tunnel, switch access|user|control|device, sip and puff,
    chin|head|foot switch, head wand|pointer, mouth stick, eye gaze
  no_flashing: >
    epilepsy, epileptic, epilepsia, seizure, seizures, photosensitive, photosensitivity,
    photo -? sensitive, $flash, $flash lights|images|effects,
    no|without|nothing|avoid|nothing_that|nothing_with $flash lights|images|effects?
  easy_read: >
    dyslexia, dyslexic, dyslexics like me, dislexic, dislexia, easy -? read, easy to read, plain|simple|easy|simplified -? english|language|words|wording,
    short|simple sentences, learning disability|disabilities|difficulty|difficulties,
    reading difficulty|difficulties|disability, aphasia, struggle with|to reading|read,
    $cant read very? well, im|am a? poor|slow|weak|bad reader, find reading hard|difficult, trouble|difficulty reading, words|letters jump|swim|move|dance
  colour_blind: >
    color|culler -? blind|blindness|deficient|deficiency, colorblind, colorblindness, color vision deficiency,
    red -|/? green color? blind|colorblind|deficient|deficiency, deuteranopia, protanopia, tritanopia,
    deuteranomaly, protanomaly, deutan, protan, ishihara, daltonism, cvd, doesnt|dont|not|without depend|rely|relying|depending on color|colors,
    $cant tell|distinguish|see $hue from|and $hue, $cant tell|distinguish|see the|some? colors

  # These hold one of the words above, and mean something else.
  idiom: >
    free will|time|speech|trade|radical|radicals|market|markets|verse|fall|kick|kicks|diving|energy|form|hand|style|body|jazz|climbing|press|association,
    ^|about|on|of free software $end, free software movement|foundation|licence|licences|license|licenses|licensing,
    high contrast photography|lighting|art, interactive fiction, text to speech with|in|using|api|models,
    advanced placement|materials|manufacturing|persistent|life, basic life support, intermediate value|representation,
    hearing|ears|eyes|sight|eyesight|vision is|are|work|works fine|perfect|normal, have good|perfect|normal hearing|eyesight|sight|vision,
    in a flash, dont have any? trouble|difficulty reading|hearing, search and seizure, $cant hear you, blind to, blind drunk|eye,
    nothing wrong with my eyes|ears|hearing|sight|eyesight|vision, $cant hear myself, $cant read music,
    im|am|fully sighted, feel free, gluten|sugar|dairy|hands|stress|debt|tax|jargon|ad -? free, im|am|are free, tone deaf,
    deaf ears|culture|history|studies|awareness|education|children|kids|students|people|community,
    double|single -? blind, blind spot|spots|date|tasting|baking|people|children|students|users,
    going|go|flying in? blind, video editing|game|games|production|marketing|making|compression,
    audio engineering|production|editing|mixing, text mining|analysis|classification|processing|editor|editors,
    book keeping|binding|club|publishing|design, speed|sight|map|palm|tarot reading, active listening,
    context|lock|cage -? free, free motion, bird|whale watching, watch making|repair, elementary particles|school,
    expert systems, low -? level programming|language|languages|code, i read somewhere|that, do|doing|keep the books,
    visual basic, basic income, flash cards|fiction|photography, which|that|this|the|another|a|any|no|other|each one,
    those|these|the|both two|five, broke my|his|her|the|an, b #, rent free,
    last night|week|month|year|yr|term|semester|time|summer|weekend, first|second|third year|yr|time|aid|language|semester|term
