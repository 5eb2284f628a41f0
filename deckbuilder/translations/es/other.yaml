# Seats, lists, and what the tool itself writes in a save and on paper. Model-translated; no native speaker has read it.
format: 1
sentences:
  "White": Blanco
  "Brown": Marrón
  "Red": Rojo
  "Orange": Naranja
  "Yellow": Amarillo
  "Green": Verde
  "Teal": Turquesa
  "Blue": Azul
  "Purple": Morado
  "Pink": Rosa
  "Grey": Gris
  "Black": Negro
  "{others} and {last}": "{others} y {last}"
  "Rules": Reglas
  "Kind": Tipo
  "Colour": Color
  "card": carta
  "piece": pieza
  "yes": "sí"
  "no": "no"
  "Rank {rank}": Rango {rank}
  "{player}'s die": Dado de {player}
  "Spares": Repuestos
  "The script replaces lost pieces from here. Please leave it.": De aquí salen los repuestos de las piezas perdidas. No lo toques, por favor.
  "Mat": Tapete
  "Sheet {number}": Hoja {number}
  "Sheet {number} of {total}": Hoja {number} de {total}
  "{name}, tile {tile} ({columns} across, {rows} down)": "{name}, parte {tile} ({columns} a lo ancho, {rows} a lo alto)"
  "Print at actual size": Imprime a tamaño real
  "Flip on the long edge": Voltea por el borde largo
  "Flip on the short edge": Voltea por el borde corto
  "This edge of {tile} joins {neighbour}": Este borde de {tile} se une con {neighbour}
  "{title}, page {number}": "{title}, página {number}"
