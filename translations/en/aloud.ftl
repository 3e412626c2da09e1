## Reading aloud

aloud-switch = Read aloud
aloud-switch-note = The page, its results and its open choices, in the book’s language.
aloud-voice = Voice
aloud-slow = Slow
aloud-normal = Normal
aloud-fast = Fast
aloud-choice = Choice { $number }. { $text }
aloud-no-voice =
    { $system ->
        [windows] There is no voice for this language. Add one in Settings, under Time & language, Speech.
        [mac] There is no voice for this language. Add one in System Settings, under Accessibility, Spoken Content.
       *[linux] There is no voice to read with. Install the packages speech-dispatcher and espeak-ng (on Debian and Ubuntu, speech-dispatcher-espeak-ng).
    }
keys-aloud = Read aloud, or stop
