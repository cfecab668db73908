## The coach, in any game that has one

coach-setting = Coach in Solitär und Match-3
coach-thinking = Denkt nach …
coach-unavailable = Heute ohne Coach
coach-play-on = Spiel ruhig weiter.
coach-no-worker = Coach und Tipps sind nicht verfügbar. Das Spiel läuft ohne sie weiter.
coach-rewind = Zurück zum Fehler
coach-nothing-slipped = Bisher ist nichts schiefgegangen.
coach-hopeless = Hier gewinnt kein Zug mehr. Geh zurück zum Fehler.
coach-show-me = Zeig’s mir
coach-step = Schritt
coach-show-question = Soll der Coach spielen?
coach-show-warning = Sobald der Coach mitspielt, zählt dieses Spiel nicht mehr. Mit „Neuer Versuch“ fängst du danach von vorn an.
coach-show-confirm = Trotzdem zeigen
coach-try-again = Neuer Versuch
