name: Café
cards:
  - {id: epee, name: Épée, text: “En garde” – 5 €, count: 2}
  - {id: senor, name: Señor, text: Naïve…}
