## The coach, in any game that has one

coach-setting = Entrenador: Senku y Match-3
coach-thinking = Pensando…
coach-unavailable = No hay entrenador
coach-play-on = Sigue si quieres.
coach-no-worker = El entrenador y las pistas no están disponibles. Puedes seguir jugando sin ellos.
coach-rewind = Volver al error
coach-nothing-slipped = Por ahora no hay errores.
coach-hopeless = Ya no se puede ganar. Vuelve al error.
coach-show-me = Solución
coach-step = Un paso
coach-show-question = ¿Dejar que juegue el entrenador?
coach-show-warning = Si el entrenador juega, esta partida no puntuará. Después podrás empezar de cero con «Reintentar».
coach-show-confirm = Ver la solución
coach-try-again = Reintentar
