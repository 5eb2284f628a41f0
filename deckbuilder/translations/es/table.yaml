# The shared table layer in Spanish. Model-translated, and not yet read by a native speaker.
format: 1
sentences:
  # Seats and the lobby
  "You are watching. Take a seat to play.": Estás de espectador. Siéntate para jugar.
  "The game needs {min} to {max} players.": Hacen falta de {min} a {max} jugadores.
  "Each player needs a seat of their own.": Cada jugador necesita su propio asiento.
  "bot": bot
  "away": ausente
  "The saved game does not fit this version of the mod, so a new one has been set up.":
    La partida guardada no es compatible con esta versión del mod, así que se ha preparado una nueva.

  # House rules
  "House rules": Reglas caseras
  "House rule: {rule}.": "Regla casera: {rule}."
  "on": sí
  "off": "no"

  # The host's controls
  "Host controls": Controles del anfitrión
  "Hide host controls": Ocultar los controles
  "Only the host can do that.": Solo el anfitrión puede hacer eso.
  "Add bot: {player}": "Añadir bot: {player}"
  "Remove bot: {player}": "Quitar bot: {player}"
  "A bot takes the {player} seat.": Un bot ocupa el asiento de {player}.
  "The {player} bot leaves.": El bot de {player} se marcha.
  "Undo the last turn": Deshacer el último turno
  "Undo the last action": Deshacer la última acción
  "Undo the last {unit}": "Deshacer: {unit}"
  "The host took back the last turn.": El anfitrión ha deshecho el último turno.
  "The host took back the last action.": El anfitrión ha deshecho la última acción.
  "The host took back the last {unit}.": El anfitrión ha deshecho lo último ({unit}).
  "Resync the table": Recolocar la mesa
  "Any piece that is lost or out of place is being put back.":
    Las piezas perdidas o descolocadas están volviendo a su sitio.
  "The rules are not enforced, so the pieces stay where they are.":
    Las reglas no se están aplicando, así que las piezas se quedan donde están.
  "Host plays every seat: on": "El anfitrión juega por todos: sí"
  "Host plays every seat: off": "El anfitrión juega por todos: no"
  "The host plays every seat, and all hands are shown.": El anfitrión juega por todos, con las manos a la vista.
  "Hands are hidden again.": Las manos vuelven a estar ocultas.
  "Enforce the rules: on": "Aplicar las reglas: sí"
  "Enforce the rules: off": "Aplicar las reglas: no"
  "The rules are enforced again, from where the script left off.":
    Las reglas vuelven a aplicarse desde el punto en que se dejaron.
  "The script has let go of the cards until the next deal. Play by hand.":
    El mod deja las cartas libres hasta el próximo reparto. Se juega a mano.
  "New game": Nueva partida
  "Click again to abandon this game": Pulsa otra vez para abandonarla
  "The host abandoned the last game.": El anfitrión ha abandonado la partida anterior.

  # Handling the pieces
  "That card is in {player}'s hand.": Esa carta está en la mano de {player}.
  "The piles look after themselves: cards are drawn for you.": "No hace falta tocar los mazos: las cartas se roban solas."
  "Take a seat to move that.": Siéntate para mover eso.
  "{player} has to move that.": Eso lo tiene que mover {player}.
  "The script moves that piece.": Esa pieza se mueve sola.
  "Played cards stay where they are.": Las cartas jugadas se quedan donde están.
  "Cards cannot be passed to a hand.": No se pueden pasar cartas a una mano.
  "Move one piece at a time.": Mueve las piezas de una en una.
  "Play one card at a time.": Juega las cartas de una en una.
  "The game's own pieces cannot be copied, deleted or grouped.":
    Las piezas del juego no se pueden copiar, borrar ni agrupar.
  "Wait until these cards have been dealt.": Espera a que se repartan estas cartas.
  "Cards are played upright, so yours was straightened.": Las cartas se juegan sin girar, así que la tuya se ha enderezado.
  "Some pieces will not go back to their places. The host can try Resync.":
    Algunas piezas no vuelven a su sitio. El anfitrión puede probar con «Recolocar la mesa».

  # The self-test
  "Only the host can run the self-test.": Solo el anfitrión puede iniciar la autoprueba.
  "The self-test runs only before the deal. Start a new game first.":
    La autoprueba solo funciona antes del reparto. Empieza primero una partida nueva.
  "The self-test is already running.": La autoprueba ya está en marcha.
  "Self-test started. Please leave its cards and its die alone.":
    Empieza la autoprueba. Por favor, no toques sus cartas ni su dado.
  "Self-test stopped, because the cards were dealt.": La autoprueba se ha detenido porque se han repartido las cartas.
  "Self-test: {passed} passed, {failed} failed, {skipped} skipped.":
    "Autoprueba. Aciertos: {passed}. Fallos: {failed}. Omisiones: {skipped}."
  "pass: {check}": "bien: {check}"
  "FAIL: {check} ({reason})": "FALLO: {check} ({reason})"
  "skip: {check} ({reason})": "se omite: {check} ({reason})"
  "this game has no cards": este juego no tiene cartas
  "this game has no hands": este juego no tiene manos
  "this game has no mat": este juego no tiene tapete
  "this game has no dice": este juego no tiene dados
  "the game raised an error": el juego ha dado un error
  "the bag of masters is missing": falta la bolsa de originales
  "{width} by {length}": "{width} por {length}"
  "{found}, not {wanted}": "{found} en vez de {wanted}"
  "nothing spawned": no ha aparecido nada
  "the card did not join the pile": la carta no se ha unido al mazo
  "the card did not come to rest on the table": la carta no se ha posado en la mesa
  "the generator gives its known value": el generador da el valor previsto
  "it gave another": ha dado otro
  "saved state comes back from JSON": el estado guardado se recupera del JSON
  "it came back changed": se ha recuperado con cambios
  "the panel's attributes can be set": los atributos del panel se pueden cambiar
  "the panel is still loading": el panel aún se está cargando
  "the new value did not read back": no se ha podido leer el valor nuevo
  "the images have finished loading": las imágenes han terminado de cargarse
  "some are still loading": algunas aún se están cargando
  "the mat has the size of the plan": el tapete tiene el tamaño previsto
  "the mat is missing or the wrong size": el tapete falta o tiene otro tamaño
  "a card spawns from its master": una carta se crea a partir de su original
  "it is not the card that was asked for, or not in its place": no es la carta pedida o no está en su sitio
  "a card has the size of the plan": una carta tiene el tamaño previsto
  "it is the wrong size": tiene otro tamaño
  "a locked card glides, turns over and stays in the air":
    una carta bloqueada se desliza, se da la vuelta y se queda en el aire
  "it did not arrive face down": no ha llegado boca abajo
  "it did not stay": no se ha quedado quieta
  "an unlocked card falls, rests and flips": una carta desbloqueada cae, se posa y se voltea
  "it did not turn over": no se ha dado la vuelta
  "setHiddenFrom accepts seats and spectators": setHiddenFrom acepta asientos y espectadores
  "the card was lost": la carta se ha perdido
  "two cards make a deck that lists their GMNotes": dos cartas forman un mazo que enumera sus GMNotes
  "the notes are not listed": las notas no aparecen
  "a card put in from above lands on top": una carta añadida desde arriba queda encima
  "another card was on top": había otra carta encima
  "a card is taken out by its index": una carta se saca por su índice
  "another card came out": ha salido otra carta
  "a deck of two collapses to a card": un mazo de dos se queda en una carta suelta
  "the deck remained, or its last card was lost": el mazo sigue ahí o su última carta se ha perdido
  "a card goes into a player's hand and out again": una carta entra en la mano de un jugador y vuelve a salir
  "the same for an empty seat, if there is one": lo mismo con un asiento vacío, si lo hay
  "the hand did not take it": la mano no la ha aceptado
  "the hand did not let it go": la mano no la ha soltado
  "a die rolls, rests and can be read": un dado rueda, se para y se puede leer
  "it did not come to rest": no se ha parado
  "it did not move": no se ha movido
  "no face could be read": no se ha podido leer ninguna cara
