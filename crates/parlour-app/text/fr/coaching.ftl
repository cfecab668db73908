## The coach, in any game that has one

coach-setting = Coach (Solitaire, défis Match-3)
coach-thinking = Réflexion…
coach-unavailable = Le coach est absent
coach-play-on = Continue si tu veux.
coach-no-worker = Le coach et les indices sont indisponibles. La partie continue sans eux.
coach-rewind = Corriger l’erreur
coach-nothing-slipped = Aucune erreur pour l’instant.
coach-hopeless = Plus aucun coup ne gagne. Reviens corriger l’erreur.
coach-show-me = Solution
coach-step = Avancer
coach-show-question = Laisser jouer le coach ?
coach-show-warning = Dès que le coach aura joué, cette partie ne comptera plus. « Réessayer » te permettra ensuite de repartir de zéro.
coach-show-confirm = Voir quand même
coach-try-again = Réessayer
