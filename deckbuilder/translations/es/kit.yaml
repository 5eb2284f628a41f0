# The kit and the buttons in Spanish. Model-translated, and not yet read by a native speaker.
format: 1
sentences:
  # Why not
  "The game has not started yet.": La partida aún no ha empezado.
  "The game has started already.": La partida ya ha empezado.
  "The game is over.": La partida ha terminado.
  "You are not in this game.": No juegas en esta partida.
  "This table has no place for {player}.": En esta mesa no hay sitio para {player}.
  "That is not a move in this game.": Esa jugada no existe en este juego.
  "It is {player}'s turn.": Es el turno de {player}.
  "Wait a moment.": Espera un momento.
  "Wait for {player} to choose.": Espera la elección de {player}.
  "First: {text}": "Antes: {text}"
  "You cannot do that now.": Ahora no puedes hacer eso.
  "That card is not in {zone}.": Esa carta no está en “{zone}”.
  "Only the top card can be taken.": Solo se puede tomar la carta de arriba.
  "There are no cards in {zone}.": No hay cartas en “{zone}”.
  "There is no room in {zone}.": No queda sitio en “{zone}”.
  "You have nothing to choose now.": Ahora no tienes nada que elegir.
  "That is not one of the choices.": Esa no es una de las opciones.
  "You have chosen that card already.": Ya has elegido esa carta.
  "Choose {n} more cards.": {one: "Elige {n} carta más.", other: "Elige {n} cartas más."}
  "That pile may not be shuffled.": Ese mazo no se puede barajar.
  "That is {player}'s pile.": Ese mazo es de {player}.

  # The log
  "a card": una carta
  "{n} cards": {one: "{n} carta", other: "{n} cartas"}
  "no card": cero cartas
  "The game begins.": Empieza la partida.
  "{player} plays {card}.": "{player} juega {card}."
  "{player} takes {card}.": "{player} toma {card}."
  "{player} chooses {answer}.": "{player} elige {answer}."
  "{player} shuffles {zone}.": "{player} baraja “{zone}”."
  "{zone} is shuffled anew.": Se vuelve a barajar “{zone}”.
  "{player}'s {zone} is shuffled anew.": Se vuelve a barajar “{zone}” de {player}.
  "{player} misses a turn.": "{player} pierde un turno."
  "Play changes direction.": El juego cambia de sentido.
  "{player} wins.": Gana {player}.
  "{player} share the win.": "{player} comparten la victoria."
  "Nobody wins.": No gana nadie.

  # The panel
  "Loading...": Cargando...
  "Deal": Repartir
  "Play again": Jugar otra vez
  "Cards": Cartas
  "Hand": Mano
  "Waiting for players": Esperando a los jugadores
  "Too many players": Demasiados jugadores
  "The game needs {min}. Take a seat, or have the host add or remove a bot.":
    "Jugadores necesarios: {min}. Siéntate, o pide al anfitrión que añada o quite un bot."
  "The game needs {min} to {max}. Take a seat, or have the host add or remove a bot.":
    Hacen falta de {min} a {max}. Siéntate, o pide al anfitrión que añada o quite un bot.
  "Ready to deal": Todo listo para repartir
  "Deal when everybody has a seat. To shuffle a pile first, point at it and press R.":
    Reparte cuando todos tengan asiento. Para barajar antes un mazo, señálalo y pulsa R.
  "Free play": Juego libre
  "The script has let go of the cards. The host can enforce the rules again, or start a new game.":
    El mod ha dejado las cartas libres. El anfitrión puede volver a aplicar las reglas o empezar otra partida.
  "Your turn.": Te toca.
  "You have a choice to make.": Tienes que elegir.
  "Time to choose": Hora de elegir
  "{player}'s turn": Turno de {player}
  "For {player}: {question}": "Para {player}: {question}"
  "Waiting for {players}.": Esperando a {players}.
  "{player} has left. Anybody may take the seat, or the host can add a bot.":
    "{player} se ha ido. Cualquiera puede ocupar su asiento, o el anfitrión puede añadir un bot."
  "Nobody wins": No gana nadie
  "{player} wins!": ¡Gana {player}!
  "{players} share the win!": ¡{players} comparten la victoria!
  "Done": Listo
  "None": Ninguna
  "Choose again": Elegir de nuevo
  "More...": Más...
  "your hand": tu mano
  "your “{zone}”": tu zona “{zone}”
  "{move}: drag a card from {from} to {to}.": "{move}: arrastra una carta de {from} a {to}."
  "{move}: drop it on {to}.": "{move}: suéltala en {to}."
  "Drag a card onto the table to choose it.": Arrastra una carta a la mesa para elegirla.
  "Drop it on the table to choose it.": Suéltala en la mesa para elegirla.
  "That card stays where it is.": Esa carta se queda donde está.
  "Allowed: {cards}.": "Puedes usar: {cards}."
  "Allowed: {cards}, and more.": "Puedes usar: {cards} y otras."
  "Chosen: {count} of {most}.": "Elegidas: {count} de {most}."

  # A table with buttons
  "Take a seat first.": Siéntate primero.
  "Nobody has a seat yet.": Aún no se ha sentado nadie.
  "{player} pressed {button}.": "{player} ha pulsado “{button}”."
  "{button} is already under way.": “{button}” ya está en marcha.
  "There are no more cards at {place}.": No quedan cartas en “{place}”.
  "What began at {place} is not on the table.": Lo que empezó en “{place}” no está en la mesa.
  "{player} now has {piece}.": "{player} tiene ahora {piece}."
