## Links. Each message follows the sentence “That link could not be opened.”

link-error-not-a-code = Eso no es un código. Los códigos son así: hi-q#moves=d2-d4.
link-error-no-game = Ese código no indica ningún juego. Debe empezar por connect-four#, match-3# o hi-q#.
link-error-several-games = Ese texto contiene más de una partida. Pega solo una.
link-error-unclear-end = No está claro si «{ $word }» forma parte del enlace. Pega el enlace sin las palabras que lo siguen.
link-error-too-long = Es demasiado largo: el máximo es de 16 KB.
link-error-too-many-fields = Tiene más de { $limit } parámetros.
link-error-repeated-field = El parámetro «{ $name }» aparece dos veces.
link-error-unknown-field = Este juego no tiene el parámetro «{ $name }».
link-error-missing-field = Falta el parámetro «{ $name }».
link-error-not-a-choice = El parámetro «{ $name }» no puede ser «{ $text }». Las opciones son: { $choices }.
link-error-not-in-range = El parámetro «{ $name }» debe ser un número entero entre { $least } y { $most }, no «{ $text }».
link-error-not-a-field = «{ $text }» debería tener un nombre, «=» y un valor.
link-error-not-a-date = «{ $text }» no es una fecha del tipo 2001-03-04.
link-error-not-a-column = «{ $text }» no es una columna del 1 al 7.
link-error-not-a-hole = No existe el hueco «{ $text }».
link-error-not-a-jump = «{ $text }» no es un salto del tipo d2-d4.
link-error-not-a-place = «{ $text }» no es una casilla entre a1 y h8.
link-error-not-a-match-three-move = «{ $text }» no es una jugada del tipo a1-b1, hint o stop.
link-error-not-milliseconds = «{ $text }» no es un tiempo en milisegundos.
link-error-unreadable-move = Hay un error en la jugada { $number }. { $cause }
link-error-refused-move = Las reglas no permiten la jugada { $number } ({ $text }). { $cause }
link-error-unknown-start = La posición inicial debe ser un nombre, como «cross», o una lista de huecos. { $cause }
link-error-wrong-row = Hay un error en la jugada { $number }. Dice { $written }, pero esa ficha cae en { $landing }.
link-error-unknown-rules = No se reconoce la versión «{ $text }» de las reglas. Aquí la más reciente es la { $latest }.
link-error-board-length = El tablero necesita 64 letras, pero tiene { $length }.
link-error-board-letter = El tablero tiene «{ $letter }» en { $place }, pero los colores son r, o, y, g, b y p.
link-error-board-has-match = El tablero ya tiene una combinación en { $place }.
link-error-column-full = La columna { $column } está llena.
link-error-game-over = La partida ya terminó.
link-error-not-neighbours = Las piezas no son vecinas.
link-error-no-match = El cambio no forma ninguna combinación.
link-error-out-of-time = Se acabó el tiempo.
link-error-no-hints-left = No quedan pistas en este nivel.
link-error-no-peg = No hay ficha en el hueco { $hole }.
link-error-hole-taken = El hueco { $hole } está ocupado.
link-error-other = Hay una parte que no se puede leer.
