# The Vampires in Spanish. Model-translated, and not yet read by a native speaker.
# The cards are translated in cards.yaml, and the rules in tts_export/rules.es.txt.
# A vampire may be he or she, so no word agrees with {vampire}.
format: 1
sentences:
  # Buttons and scores
  "Loading...": Cargando...
  "Shuffle draw pile": Barajar mazo de robo
  "Shuffle vampire pile": Barajar vampiros
  "Deal": Repartir
  "Roll my dice": Tirar mis dados
  "End my turn": Terminar mi turno
  "Swap with {player}": Mano de {player}
  "Play again": Volver a jugar
  "First to {n} points": {one: "Se gana con {n} punto", other: "Se gana con {n} puntos"}
  "rolled {total}": sacó {total}

  # House rules
  "Points to win": Puntos para ganar
  "Discard even when you could play": Descartar aunque puedas jugar
  "A blocker needs somewhere to go": Mover un bloqueo exige un hueco libre
  "No combo after moving a blocker": Sin combo tras mover un bloqueo
  "Moved blockers take effect again": Los bloqueos movidos repiten su efecto
  "Any weapon kills any vampire": Cualquier arma mata a cualquier vampiro

  # The headline, and what to do
  "Shuffle both piles": Baraja los dos mazos
  "Shuffle the draw pile": Baraja el mazo de robo
  "Shuffle the vampire pile": Baraja el mazo de vampiros
  "Point at a pile and press R, or use the buttons.": Apunta a un mazo y pulsa R, o usa los botones.
  "Waiting for players": Faltan jugadores
  "The game needs {least}. Take a seat, or have the host add a bot.":
    Hacen falta {least}. Siéntate o pide al anfitrión que añada un bot.
  "Ready to deal": Todo listo para repartir
  "Deal when everybody has a seat.": Reparte cuando todos tengan asiento.
  "Who starts?": ¿Quién empieza?
  "Still to roll: {players}.": "Aún sin tirar: {players}."
  "Point at each of your dice and press R.": Apunta a cada dado y pulsa R.
  "{player}'s turn": Turno de {player}
  "{player}'s turn (play is reversed)": Turno de {player} (sentido invertido)
  "Your turn.": Te toca.
  "{player} has left. Anybody may take the seat, or the host can add a bot.":
    "{player} se ha ido. Cualquiera puede ocupar su asiento, o el anfitrión puede añadir un bot."
  "Drag a card to a vampire, or to the discard pile.": Arrastra una carta a un vampiro o a los descartes.
  "Drag a card to a vampire. If none can be played, drag one to the discard pile.":
    Arrastra una carta a un vampiro. Si no puedes jugar ninguna, lleva una a los descartes.
  "Waiting for {player} to play.": Esperando a que juegue {player}.
  "Drag the displaced {card} to an empty slot of another vampire.":
    Arrastra el {card} desplazado a un hueco libre de otro vampiro.
  "Waiting for {player} to move the displaced {card}.": Esperando a que {player} mueva el {card} desplazado.
  "{vampire} is surrounded! Play the weapon under the lower slot now, or end the turn.":
    ¡Has rodeado a {vampire}! Juega el arma bajo el hueco inferior o termina el turno.
  "{vampire} is surrounded! Waiting for {player}.": ¡Han rodeado a {vampire}! Esperando a {player}.
  "Choose whose hand to take.": Elige con quién cambias tu mano.
  "Waiting for {player} to choose a hand.": Esperando a que {player} elija una mano.
  "{player} wins!": ¡Gana {player}!
  "{player} has {n} points.": {one: "{player} tiene {n} punto.", other: "{player} tiene {n} puntos."}
  "Free play": Juego libre
  "The script has let go of the cards. The host can enforce the rules again, or start a new game.":
    Las cartas están libres. El anfitrión puede volver a aplicar las reglas o empezar otra partida.

  # Where a card fits
  "It fits {places}.": Encaja {places}.
  "It fits in any of the bright places.": Encaja en cualquiera de los sitios iluminados.
  "This card fits nowhere now.": Ahora esta carta no encaja en ningún sitio.
  "Nothing in your hand fits: drag a card to the discard pile.":
    "No te encaja ninguna carta: arrastra una a los descartes."
  "Drop it on a cross, or on the vampire pile.": Suéltala en una cruz o en el mazo de vampiros.
  "above {vampire}": encima de {vampire}
  "right of {vampire}": a la derecha de {vampire}
  "below {vampire}": debajo de {vampire}
  "left of {vampire}": a la izquierda de {vampire}
  "under {vampire}": en el sitio del arma de {vampire}
  "on {vampire}": sobre {vampire}
  "top edge": borde superior
  "right edge": borde derecho
  "bottom edge": borde inferior
  "left edge": borde izquierdo
  "green": verde
  "blue": azul
  "yellow": amarillo
  "red": rojo

  # Refusals
  "That is not an action.": Eso no es una jugada.
  "Only the draw pile and the vampire pile are shuffled.": Solo se barajan el mazo de robo y el de vampiros.
  "Shuffle both piles first: point at a pile and press R.": "Baraja primero los dos mazos: apunta a cada uno y pulsa R."
  "Shuffle the draw pile first: point at a pile and press R.": "Baraja primero el mazo de robo: apúntalo y pulsa R."
  "Shuffle the vampire pile first: point at a pile and press R.":
    "Baraja primero el mazo de vampiros: apúntalo y pulsa R."
  "The cards are already dealt.": Las cartas ya están repartidas.
  "The dice only decide who starts, straight after the deal.":
    Los dados solo deciden quién empieza, justo después del reparto.
  "You have already rolled.": Ya has tirado.
  "You are not in this roll.": No participas en esta tirada.
  "Roll two six-sided dice.": Tira dos dados de seis caras.
  "That die already counts as {value}. Roll your other one.": Ese dado ya cuenta como un {value}. Tira el otro.
  "The game has not started: shuffle both piles, then deal.": "La partida no ha empezado: baraja los dos mazos y reparte."
  "Roll the dice first, to see who starts.": Primero hay que tirar los dados para ver quién empieza.
  "The game is over.": La partida ha terminado.
  "It is {player}'s turn.": Es el turno de {player}.
  "Play a card from your hand.": Juega una carta de tu mano.
  "First move the displaced blocker to an empty slot of another vampire.":
    Primero mueve el bloqueo desplazado a un hueco libre de otro vampiro.
  "Play the weapon now, or end your turn.": Juega el arma ahora o termina tu turno.
  "First choose whose hand you take.": Primero elige con quién cambias tu mano.
  "That card is not in your hand.": Esa carta no está en tu mano.
  "Choose one of your opponents.": Elige a uno de tus rivales.
  "This card goes in a slot: above, below, left or right of a vampire.":
    "Esta carta va en un hueco: encima, debajo, a la izquierda o a la derecha de un vampiro."
  "A weapon goes only in the weapon's place, under a vampire's lower slot.":
    Un arma solo puede ir en su sitio, bajo el hueco inferior de un vampiro.
  "Drop the bite on the vampire whose slots you want to clear.":
    Suelta el mordisco sobre el vampiro cuyos huecos quieras vaciar.
  "Drop this card on the vampire that you choose.": Suelta esta carta sobre el vampiro que elijas.
  "To play a coffin, drop it on a cross or on the vampire pile.":
    Para jugar un ataúd, suéltalo en una cruz o en el mazo de vampiros.
  "To play this card, drop it on a cross or on the vampire pile.":
    Para jugar esta carta, suéltala en una cruz o en el mazo de vampiros.
  "There is no vampire in that cross.": En esa cruz no hay ningún vampiro.
  "That slot is taken.": Ese hueco está ocupado.
  "The blocker must move to a different vampire.": El bloqueo tiene que ir a otro vampiro.
  "The blocker would have nowhere to go, so it cannot be moved.": El bloqueo no tendría adónde ir, así que no se puede mover.
  "There is no room for another vampire.": No hay sitio para otro vampiro.
  "The vampire pile is empty.": El mazo de vampiros está vacío.
  "The vampire pile is empty, so a coffin cannot be played.":
    El mazo de vampiros está vacío, así que no se puede jugar un ataúd.
  "That vampire has no cards to clear.": Ese vampiro no tiene cartas que retirar.
  "Now you may only play a weapon on the vampire that you surrounded, or end your turn.":
    Ahora solo puedes jugar un arma contra el vampiro que has rodeado o terminar tu turno.
  "You may discard only when you cannot play. Your {card} card can be played.":
    Solo se descarta cuando no se puede jugar. Puedes jugar tu carta de {card}.
  "You may discard only when you cannot play. Your {card} card fits {place}.":
    Solo se descarta cuando no se puede jugar. Tu carta de {card} encaja {place}.
  "You may discard only when you cannot play. Your {card} card whose {edge} is {colour} fits {place}.":
    Solo se descarta cuando no se puede jugar. Tu carta de {card} con el {edge} {colour} encaja {place}.
  "Cards are played upright. The {edge} is {colour}; {vampire} needs {needed}.":
    Las cartas se juegan sin girar. El {edge} es {colour}, y para {vampire} tiene que ser {needed}.
  "This weapon is {colour}; {vampire} needs {needed}.":
    Esta arma es de color {colour}, y para {vampire} hace falta una de color {needed}.
  "{vampire} cannot be killed while garlic or a mirror is in a slot.":
    No se puede matar a {vampire} mientras tenga un ajo o un espejo en un hueco.
  "{vampire} is not surrounded: it has {attacks} of the 4 attack cards.":
    "Aún falta rodear a {vampire}: tiene {attacks} de las 4 cartas de ataque."
  "{vampire} has no cards in its slots to bite.": "{vampire} no tiene en sus huecos ninguna carta que morder."

  # The log
  "{player} shuffles the draw pile.": "{player} baraja el mazo de robo."
  "{player} shuffles the vampire pile.": "{player} baraja el mazo de vampiros."
  "The cards are dealt.": Se reparten las cartas.
  "{player} rolls {first} + {second} = {total}.": "{player} saca {first} + {second} = {total}."
  "{players} tie on {total} and roll again.": "{players} empatan a {total} y vuelven a tirar."
  "{player} starts.": Empieza {player}.
  "{player} attacks {vampire}.": "{player} ataca a {vampire}."
  "{player} bites away the cards around {vampire}.": "{player} quita de un mordisco las cartas que rodean a {vampire}."
  "{player} opens a coffin.": "{player} abre un ataúd."
  "{player} plays {card}.": "{player} juega {card}."
  "{player} plays {card} on {vampire}.": "{player} juega {card} sobre {vampire}."
  "{player} plays {card} beside {vampire}.": "{player} juega un {card} junto a {vampire}."
  "{player} moves the {card} to {vampire}.": "{player} pasa el {card} a {vampire}."
  "The {card} has nowhere to go and is discarded.": El {card} no tiene adónde ir y se descarta.
  "{player} discards {card}.": "{player} descarta una carta de {card}."
  "{player} kills {vampire} (+{points}).": "{player} mata a {vampire} (+{points})."
  "{vampire} rises.": "{vampire} despierta."
  "{player} smells garlic and loses a turn.": "{player} huele el ajo y pierde el turno."
  "{player} loses a turn.": "{player} pierde el turno."
  "{player} takes another turn.": "{player} juega otro turno."
  "{player} swaps hands with {opponent}.": "{player} cambia su mano por la de {opponent}."
  "The order of play is reversed.": Se invierte el sentido del juego.
  "The discards are shuffled into a new draw pile.": Los descartes se barajan y forman un nuevo mazo de robo.

  # What action cards say
  "The next player loses a turn.": El siguiente jugador pierde el turno.
  "Reverse the order of play.": Invierte el sentido del juego.
  "Take another turn.": Juega otro turno.
  "Swap hands with an opponent.": Cambia tu mano por la de un rival.
  "Bring another vampire into play.": Pon otro vampiro en juego.
  "Discard every card around one vampire.": Descarta todas las cartas que rodean a un vampiro.

  # The cards' tooltips
  "vampire": vampiro
  "weapon": arma
  "garlic": ajo
  "mirror": espejo
  "coffin": ataúd
  "bite": mordisco
  "attack": ataque
  "reference": ayuda
  "Points": Puntos
  "Edges": Bordes
  "top": superior
  "right": derecho
  "bottom": inferior
  "left": izquierdo
